//! Not Enough Minerals, with every choice of every minute.

use std::iter::repeat;

use aoc_core::prelude::*;
use aoc_core::{Unusual, scaled, unusual_inputs};
use itertools::Itertools;
use rustc_hash::FxHashMap;

/// Costs in the ranges of real blueprints. One list in four also has free, cheap and dear robots,
/// other numbers than their places, and wrapped lines.
#[generator(19, seed = 1)]
fn blueprints(rng: &mut Rng, scale: f64) -> String {
    let is_odd = rng.chance(0.25);
    let gap = if is_odd && rng.chance(0.3) { "\n  " } else { " " };
    let mut id = 0;
    let blueprint = |_| {
        id += if is_odd { rng.range(1..=3) } else { 1 };
        let usual = (2..=4, 5..=20);
        let unusual = [(0..=3, 0..=4), (1..=5, 1..=12), (2..=12, 0..=5), usual.clone()];
        let (ore, other) = if is_odd { rng.pick(&unusual).clone() } else { usual };
        let [a, b, c, d] = [(); 4].map(|()| rng.range(ore.clone()));
        let [clay, obsidian] = [(); 2].map(|()| rng.range(other.clone()));
        format!(
            "Blueprint {id}:{gap}Each ore robot costs {a} ore.{gap}Each clay robot costs {b} ore.{gap}\
             Each obsidian robot costs {c} ore and {clay} clay.{gap}\
             Each geode robot costs {d} ore and {obsidian} obsidian.\n"
        )
    };
    (0..scaled(30, scale, 1)).map(blueprint).join(if gap == " " { "" } else { "\n" })
}

/// An amount of ore, clay, obsidian and geodes.
type Minerals = [u64; 4];

/// Each blueprint's number, and what each kind of robot costs.
fn read(text: &str) -> Result<Vec<(u64, [Minerals; 4])>> {
    let digits = text.split(|c: char| !c.is_ascii_digit()).filter(|digits| !digits.is_empty());
    let numbers: Vec<u64> = digits.map(str::parse).try_collect()?;
    let (blueprints, []) = numbers.as_chunks() else { bail!("a blueprint has seven numbers") };
    let blueprint = |&[id, a, b, c, clay, d, obsidian]: &[u64; 7]| {
        (id, [[a, 0, 0, 0], [b, 0, 0, 0], [c, clay, 0, 0], [d, 0, obsidian, 0]])
    };
    Ok(blueprints.iter().map(blueprint).collect())
}

/// Plays a minute at a time, with no limit on robots or stocks. A state is dropped only if another has as much of
/// everything, or if it would not catch up with a known plan though ore and clay were free.
fn most_geodes(costs: &[Minerals; 4], minutes: u64) -> u64 {
    let mut best = 0;
    let mut states: Vec<(Minerals, Minerals)> = vec![([1, 0, 0, 0], [0; 4])];
    for left in (0..minutes).rev() {
        let mut next = Vec::new();
        for (robots, stock) in states {
            let collected = [0, 1, 2, 3].map(|mineral| stock[mineral] + robots[mineral]);
            next.push((robots, collected));
            for (kind, cost) in costs.iter().enumerate() {
                if covers(&stock, cost) {
                    let mut robots = robots;
                    robots[kind] += 1;
                    next.push((
                        robots,
                        [0, 1, 2, 3].map(|mineral| collected[mineral] - cost[mineral]),
                    ));
                }
            }
        }
        best = next.iter().map(|&state| coast(state, &costs[3], left)).fold(best, u64::max);
        next.retain(|&state| with_free_ore_and_clay(state, costs[3][2], left) > best);
        states = unmatched(next);
    }
    best
}

/// The geodes at the end, if only geode robots are built, whenever their cost can be paid.
fn coast((mut robots, mut stock): (Minerals, Minerals), cost: &Minerals, minutes: u64) -> u64 {
    for _ in 0..minutes {
        let builds = u64::from(covers(&stock, cost));
        stock = [0, 1, 2, 3].map(|kind| stock[kind] + robots[kind] - builds * cost[kind]);
        robots[3] += builds;
    }
    stock[3]
}

/// The geodes at the end, with a new obsidian robot in every minute, and a geode robot too if there is obsidian for it.
fn with_free_ore_and_clay((robots, stock): (Minerals, Minerals), cost: u64, minutes: u64) -> u64 {
    let (mut obsidian, mut geodes) = (stock[2], stock[3] + robots[3] * minutes);
    for minute in 0..minutes {
        if obsidian >= cost {
            obsidian -= cost;
            geodes += minutes - minute - 1;
        }
        obsidian += robots[2] + minute;
    }
    geodes
}

fn covers(have: &Minerals, need: &Minerals) -> bool {
    have.iter().zip(need).all(|(have, need)| have >= need)
}

/// Each state is compared with those that have the same robots, or one more.
fn unmatched(states: Vec<(Minerals, Minerals)>) -> Vec<(Minerals, Minerals)> {
    let mut kept: FxHashMap<Minerals, Vec<Minerals>> = FxHashMap::default();
    for (robots, stock) in states.into_iter().sorted_unstable().rev() {
        let crews =
            (0..=4).map(|extra| [0, 1, 2, 3].map(|kind| robots[kind] + u64::from(kind == extra)));
        if !crews.filter_map(|crew| kept.get(&crew)).flatten().any(|other| covers(other, &stock)) {
            kept.entry(robots).or_default().push(stock);
        }
    }
    kept.into_iter().flat_map(|(robots, stocks)| repeat(robots).zip(stocks)).collect()
}

#[day(19, part = 1, variant = "plain")]
fn quality_levels(text: &str) -> Result<u64> {
    Ok(read(text)?.iter().map(|(id, costs)| id * most_geodes(costs, 24)).sum())
}

#[day(19, part = 2, variant = "plain")]
fn first_three(text: &str) -> Result<u64> {
    Ok(read(text)?.iter().take(3).map(|(_, costs)| most_geodes(costs, 32)).product())
}

/// All is free but the ore for a geode robot.
fn free(ore: u64) -> Unusual {
    Unusual::new(format!(
        "Blueprint 1: Each ore robot costs 0 ore. Each clay robot costs 0 ore. \
         Each obsidian robot costs 0 ore and 0 clay. Each geode robot costs {ore} ore and 0 obsidian."
    ))
}

unusual_inputs!(19, [free(0).gives(1, (1..24).sum::<u32>()), free(u64::MAX).gives(2, 0),]);

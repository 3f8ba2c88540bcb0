//! Not Enough Minerals, with every choice of every minute.

use aoc_core::prelude::*;
use aoc_core::shipped::scaled;
use itertools::Itertools;

/// Costs in the ranges of real blueprints. Small inputs also have free, cheap and dear robots,
/// other numbers than their places, and wrapped lines.
#[generator(19, seed = 1)]
fn blueprints(rng: &mut Rng, scale: f64) -> String {
    let is_small = scale < 0.2;
    let gap = if is_small && rng.chance(0.3) { "\n  " } else { " " };
    let mut id = 0;
    let blueprint = |_| {
        id += if is_small { rng.range(1..=3) } else { 1 };
        let usual = (2..=4, 5..=20);
        let unusual = [(0..=3, 0..=4), (1..=5, 1..=12), (2..=12, 0..=5), usual.clone()];
        let (ore, other) = if is_small { rng.pick(&unusual).clone() } else { usual };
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

/// Plays a minute at a time, keeping the states that no other matches in every robot and mineral.
fn most_geodes(costs: &[Minerals; 4], minutes: u64) -> u64 {
    let dearest =
        [0, 1, 2].map(|mineral| costs.iter().fold(0, |most, cost| cost[mineral].max(most)));
    let mut states: Vec<(Minerals, Minerals)> = vec![([1, 0, 0, 0], [0; 4])];
    let mut best = 0;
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
        // What could never be spent, at one robot a minute, makes no difference.
        for (robots, stock) in &mut next {
            for (mineral, &most) in dearest.iter().enumerate() {
                robots[mineral] = robots[mineral].min(most);
                let shortfall = (most - robots[mineral]).saturating_mul(left);
                stock[mineral] = stock[mineral].min(most.saturating_add(shortfall));
            }
        }
        // Nor does a state that, with a new geode robot in every minute, would not beat one that
        // builds nothing else from now on.
        best = next.iter().map(|&state| coast(state, &costs[3], left)).fold(best, u64::max);
        next.retain(|&state| coast(state, &[0; 4], left) > best);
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

fn covers(have: &Minerals, need: &Minerals) -> bool {
    have.iter().zip(need).all(|(have, need)| have >= need)
}

fn unmatched(states: Vec<(Minerals, Minerals)>) -> Vec<(Minerals, Minerals)> {
    let mut kept: Vec<(Minerals, Minerals)> = Vec::new();
    for (robots, stock) in states.into_iter().sorted_unstable().rev() {
        if !kept.iter().rev().any(|other| covers(&other.1, &stock) && covers(&other.0, &robots)) {
            kept.push((robots, stock));
        }
    }
    kept
}

#[day(19, part = 1, variant = "plain")]
fn quality_levels(text: &str) -> Result<u64> {
    Ok(read(text)?.iter().map(|(id, costs)| id * most_geodes(costs, 24)).sum())
}

#[day(19, part = 2, variant = "plain")]
fn first_three(text: &str) -> Result<u64> {
    Ok(read(text)?.iter().take(3).map(|(_, costs)| most_geodes(costs, 32)).product())
}

//! Not Enough Minerals, with every choice of every minute.

use std::array::from_fn;

use aoc_core::prelude::*;
use itertools::Itertools;
use rustc_hash::FxHashMap;

/// An amount of ore, clay, obsidian and geodes.
type Minerals = [u64; 4];

const OBSIDIAN: usize = 2;
const GEODE: usize = 3;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct State {
    robots: Minerals,
    stock: Minerals,
}

impl State {
    fn after_waiting(mut self) -> Self {
        self.stock = from_fn(|mineral| self.stock[mineral] + self.robots[mineral]);
        self
    }

    /// After a minute in which a robot is built, if it can be paid for.
    fn after_building(self, kind: usize, cost: &Minerals) -> Option<Self> {
        if !covers(&self.stock, cost) {
            return None;
        }
        let mut next = self.after_waiting();
        next.stock = from_fn(|mineral| next.stock[mineral] - cost[mineral]);
        next.robots[kind] += 1;
        Some(next)
    }
}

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
    let mut states = vec![State { robots: [1, 0, 0, 0], stock: [0; 4] }];
    for left in (0..minutes).rev() {
        let mut next = Vec::new();
        for state in states {
            next.push(state.after_waiting());
            for (kind, cost) in costs.iter().enumerate() {
                next.extend(state.after_building(kind, cost));
            }
        }
        best = next.iter().map(|&state| coast(state, &costs[GEODE], left)).fold(best, u64::max);
        next.retain(|&state| with_free_ore_and_clay(state, costs[GEODE][OBSIDIAN], left) > best);
        states = unmatched(next);
    }
    best
}

/// The geodes at the end, if only geode robots are built, whenever their cost can be paid.
fn coast(mut state: State, cost: &Minerals, minutes: u64) -> u64 {
    for _ in 0..minutes {
        state = state.after_building(GEODE, cost).unwrap_or_else(|| state.after_waiting());
    }
    state.stock[GEODE]
}

/// The geodes at the end, with a new obsidian robot in every minute, and a geode robot too if there is obsidian for it.
fn with_free_ore_and_clay(State { robots, stock }: State, cost: u64, minutes: u64) -> u64 {
    let mut obsidian = stock[OBSIDIAN];
    let mut geodes = stock[GEODE] + robots[GEODE] * minutes;
    for minute in 0..minutes {
        if obsidian >= cost {
            obsidian -= cost;
            geodes += minutes - minute - 1;
        }
        obsidian += robots[OBSIDIAN] + minute;
    }
    geodes
}

fn covers(have: &Minerals, need: &Minerals) -> bool {
    have.iter().zip(need).all(|(have, need)| have >= need)
}

/// Drops each state whose stock is covered by one that has the same robots, or one more.
fn unmatched(states: Vec<State>) -> Vec<State> {
    let mut kept = Vec::new();
    let mut stocks_by_robots: FxHashMap<Minerals, Vec<Minerals>> = FxHashMap::default();
    // In this order, a state comes after all that have as much of everything.
    for state in states.into_iter().sorted_unstable().rev() {
        let mut crews = [state.robots; 5];
        for (kind, crew) in crews[1..].iter_mut().enumerate() {
            crew[kind] += 1;
        }
        let mut rivals = crews.iter().filter_map(|crew| stocks_by_robots.get(crew)).flatten();
        if !rivals.any(|rival| covers(rival, &state.stock)) {
            stocks_by_robots.entry(state.robots).or_default().push(state.stock);
            kept.push(state);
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

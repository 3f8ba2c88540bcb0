//! Random inputs for this day, and unusual ones with what must come of them.

use aoc_core::prelude::*;
use aoc_core::{Unusual, scaled, unusual_inputs};
use itertools::Itertools;

/// Costs in the ranges of real blueprints. One short list in four also has free, cheap and dear robots,
/// other numbers than their places, and wrapped lines.
#[generator(19, seed = 1)]
fn blueprints(rng: &mut Rng, scale: f64) -> String {
    let is_odd = rng.chance(0.25) && scale < 1.0;
    let gap = if is_odd && rng.chance(0.3) { "\n  " } else { " " };
    let mut id = 0;
    let blueprint = |_| {
        id += if is_odd { rng.range(1..=3) } else { 1 };
        // The range of the costs in ore, and that of the costs in clay or obsidian.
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

/// All is free but the ore for a geode robot.
fn free(ore: u64) -> String {
    format!(
        "Blueprint 1: Each ore robot costs 0 ore. Each clay robot costs 0 ore. \
         Each obsidian robot costs 0 ore and 0 clay. Each geode robot costs {ore} ore and 0 obsidian.\n"
    )
}

unusual_inputs!(
    19,
    [
        Unusual::new(free(0)).gives(1, (1..24).sum::<u32>()),
        Unusual::new(free(u64::MAX)).gives(2, 0),
        Unusual::new(free(3) + &free(4)).refused(1, "two blueprints have the number 1"),
    ]
);

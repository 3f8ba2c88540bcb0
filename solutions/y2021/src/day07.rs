//! The Treachery of Whales: crabs stand on a line, and must all move to one position for the least
//! fuel. In part 1 each step costs 1. In part 2 a crab's steps cost 1, 2, 3 and so on.
//!
//! Part 1 is least at the median. Moving the target one step saves 1 for each crab on that side and
//! costs 1 for each on the other, so it pays until half of the crabs are on each side.
//!
//! In part 2 a distance `d` costs `(d² + d) / 2`. The squares alone are least at the mean, and the
//! `d` can pull the best target at most half a step away from it. So only the whole numbers on
//! either side of the mean need to be tried.

mod inputs;
mod plain;

use aoc_core::prelude::*;

#[input]
fn crabs(text: &str) -> Result<Vec<u64>> {
    let crabs: Vec<u64> = parse!(text, "{,...}")?;
    ensure!(!crabs.is_empty(), "there are no crabs");
    Ok(crabs)
}

#[day(7, part = 1, answer = 348594)]
#[example(answer = 38)]
fn steady_fuel(crabs: &[u64]) -> u64 {
    let mut sorted = crabs.to_vec();
    sorted.sort_unstable();
    let median = sorted[sorted.len() / 2];
    crabs.iter().map(|crab| crab.abs_diff(median)).sum()
}

#[day(7, part = 2, answer = 97195354)]
#[example(answer = 252)]
fn growing_fuel(crabs: &[u64]) -> u128 {
    let fuel = |target: u64| -> u128 {
        let distances = crabs.iter().map(|crab| u128::from(crab.abs_diff(target)));
        distances.map(|steps| steps * (steps + 1) / 2).sum()
    };
    let below_mean = crabs.iter().sum::<u64>() / crabs.len() as u64;
    fuel(below_mean).min(fuel(below_mean + 1))
}

//! The Treachery of Whales: the sum of distances is least at the median. A growing cost is half of
//! the distance plus half of its square, and that sum is least within half a step of the mean.

mod reference;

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
    let median = *crabs.to_vec().select_nth_unstable(crabs.len() / 2).1;
    crabs.iter().map(|crab| crab.abs_diff(median)).sum()
}

#[day(7, part = 2, answer = 97195354)]
#[example(answer = 252)]
fn growing_fuel(crabs: &[u64]) -> u128 {
    let fuel = |target: u64| -> u128 {
        let distances = crabs.iter().map(|crab| u128::from(crab.abs_diff(target)));
        distances.map(|steps| steps * (steps + 1) / 2).sum()
    };
    let mean = crabs.iter().sum::<u64>() / crabs.len() as u64;
    fuel(mean).min(fuel(mean + 1))
}

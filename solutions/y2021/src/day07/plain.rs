//! The Treachery of Whales: try every position.

use aoc_core::limit;
use aoc_core::prelude::*;

#[day(7, variant = "plain", input = super)]
fn least_fuel(crabs: &[u64]) -> Result<(u64, u64)> {
    let last = crabs.iter().copied().max().unwrap_or(0);
    limit(last * crabs.len() as u64, 200_000_000, "positions times crabs")?;
    let least = |cost: fn(u64) -> u64| {
        let fuel = |target| crabs.iter().map(|crab| cost(crab.abs_diff(target))).sum();
        (0..=last).map(fuel).min().ok_or("there are no positions")
    };
    let steady = least(|steps| steps)?;
    let growing = least(|steps| steps * (steps + 1) / 2)?;
    Ok((steady, growing))
}

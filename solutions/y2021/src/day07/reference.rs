//! The Treachery of Whales: try every position.

use aoc_core::prelude::*;
use aoc_core::{Unusual, limit, scaled, unusual_inputs};
use itertools::Itertools;

/// Most crabs are near the start, so the median and the mean differ.
#[generator(7, seed = 1)]
fn crabs(rng: &mut Rng, scale: f64) -> String {
    let width = scaled(2000, scale.sqrt(), 10) as f64;
    let crab = |_| (width * rng.fraction() * rng.fraction()) as u64;
    (0..scaled(1000, scale, 3)).map(crab).join(",") + "\n"
}

#[day(7, variant = "plain", input = super)]
fn least_fuel(crabs: &[u64]) -> Result<(u64, u64)> {
    let last = crabs.iter().copied().max().unwrap_or(0);
    limit(last * crabs.len() as u64, 1_000_000_000, "positions times crabs")?;
    let least = |cost: fn(u64) -> u64| {
        let fuel = |target| crabs.iter().map(|crab| cost(crab.abs_diff(target))).sum();
        (0..=last).map(fuel).min().ok_or("there are no positions")
    };
    Ok((least(|steps| steps)?, least(|steps| steps * (steps + 1) / 2)?))
}

unusual_inputs!(
    7,
    [
        Unusual::new("5").gives(1, 0).gives(2, 0),
        Unusual::new("0,20000000000")
            .gives(1, 20_000_000_000_u64)
            .gives(2, "100000000010000000000"),
    ]
);

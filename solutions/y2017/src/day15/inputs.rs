//! Starting values.

use aoc_core::prelude::*;
use aoc_core::{Unusual, scaled, unusual_inputs};

#[generator(15, seed = 1)]
fn starts(rng: &mut Rng, scale: f64) -> String {
    let highest = scaled(999, scale, 30);
    starting(rng.range(1..=highest) as u64, rng.range(1..=highest) as u64)
}

fn starting(a: u64, b: u64) -> String {
    format!("Generator A starts with {a}\nGenerator B starts with {b}\n")
}

unusual_inputs!(
    15,
    [
        // A multiple of the modulus stays at zero.
        Unusual::new(starting(0, 2_147_483_647)).with("pairs", 5001).gives(1, 5001).gives(2, 5001),
        // Each starts with the other's factor, so their first values are the same.
        Unusual::new(starting(48271, 16807)).with("pairs", 1).gives(1, 1),
        Unusual::new("Generator A starts with 5").refused(1, "expected"),
    ]
);

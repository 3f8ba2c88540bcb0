//! The Treachery of Whales: most crabs are near the start, so the median and the mean differ.

use aoc_core::prelude::*;
use aoc_core::{Unusual, scaled, unusual_inputs};
use itertools::Itertools;

#[generator(7, seed = 1)]
fn crabs(rng: &mut Rng, scale: f64) -> String {
    let width = scaled(2000, scale.sqrt(), 10) as f64;
    let crab = |_| (width * rng.fraction() * rng.fraction()) as u64;
    (0..scaled(1000, scale, 3)).map(crab).join(",") + "\n"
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

//! Strides.

use aoc_core::prelude::*;
use aoc_core::{Unusual, scaled, unusual_inputs};

#[generator(17, seed = 1)]
fn stride(rng: &mut Rng, scale: f64) -> String {
    let longest = scaled(900, scale, 20);
    format!("{}\n", rng.range(longest / 2 - 8..=longest))
}

unusual_inputs!(
    17,
    [
        // Each number goes at the end.
        Unusual::new("0").gives(1, 0).gives(2, 1),
        Unusual::new("-3").refused(1, "expected"),
    ]
);

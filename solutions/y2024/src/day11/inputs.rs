//! Rows of stones, with numbers of up to seven digits.

use aoc_core::{Unusual, prelude::*, scaled, unusual_inputs};
use itertools::Itertools;

#[generator(11, seed = 1)]
fn stones(rng: &mut Rng, scale: f64) -> String {
    let stone = || {
        let digits = rng.range(0..=7);
        rng.range(0..10_u32.pow(digits))
    };
    // As in real rows, no number comes twice.
    std::iter::repeat_with(stone).unique().take(scaled(8, scale, 1)).join(" ") + "\n"
}

unusual_inputs!(
    11,
    [
        Unusual::new("1000 1000").with("blinks", 2).gives(1, 6),
        Unusual::new("9999999999999999999").with("blinks", 3).gives(1, 2),
    ]
);

//! Lists of lengths.

use aoc_core::prelude::*;
use aoc_core::{Unusual, scaled, unusual_inputs};
use itertools::Itertools;

/// Real lists have these, at which a reversal does nothing or nearly everything.
const EXTREMES: [u8; 5] = [0, 1, 2, 254, 255];

#[generator(10, seed = 1)]
fn lengths(rng: &mut Rng, scale: f64) -> String {
    let length = |_| if rng.chance(0.3) { *rng.pick(&EXTREMES) } else { rng.range(3..254) };
    (0..scaled(16, scale.sqrt(), 2)).map(length).join(",") + "\n"
}

unusual_inputs!(
    10,
    [
        Unusual::new("256").gives(1, 255 * 254),
        Unusual::new("0,0,2").gives(1, 0),
        Unusual::new("3").with("size", 3).gives(1, 2),
        Unusual::new("257").refused(1, "longer than the ring"),
        Unusual::new("3;4").refused(2, "expected"),
    ]
);

//! Lanternfish: schools with timers from 1 to 5.

use aoc_core::prelude::*;
use aoc_core::{Unusual, scaled, unusual_inputs};
use itertools::Itertools;

#[generator(6, seed = 1)]
fn school(rng: &mut Rng, scale: f64) -> String {
    (0..scaled(300, scale, 2)).map(|_| rng.range(1..=5)).join(",") + "\n"
}

unusual_inputs!(
    6,
    [Unusual::new("0,8").with("days", 9).gives(1, 5), Unusual::new("3,9").refused(1, "at most 8"),]
);

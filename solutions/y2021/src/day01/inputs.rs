//! Sonar Sweep: a sea floor that mostly falls.

use aoc_core::prelude::*;
use aoc_core::{Unusual, scaled, unusual_inputs};

#[generator(1, seed = 1)]
fn sea_floor(rng: &mut Rng, scale: f64) -> String {
    let mut depth: i64 = rng.range(80..=200);
    let mut text = String::new();
    for _ in 0..scaled(2000, scale, 4) {
        let step = if rng.chance(0.2) { rng.range(-20..=35) } else { rng.range(-2..=8) };
        depth = (depth + step).max(1);
        text += &format!("{depth}\n");
    }
    text
}

unusual_inputs!(
    1,
    [
        Unusual::new("7").gives(1, 0).gives(2, 0),
        Unusual::new("9\n10\n10\n11").gives(1, 2).gives(2, 1),
    ]
);

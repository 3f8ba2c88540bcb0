//! Dive!: courses that stay under water.

use aoc_core::prelude::*;
use aoc_core::{Unusual, scaled, unusual_inputs};

#[generator(2, seed = 1)]
fn course(rng: &mut Rng, scale: f64) -> String {
    let mut aim = 0;
    let mut text = String::new();
    for _ in 0..scaled(1000, scale, 3) {
        let units = rng.range(1..=9);
        let (word, dive) = match rng.range(0..20) {
            0..8 => ("forward", 0),
            8..13 if units <= aim => ("up", -units),
            _ => ("down", units),
        };
        aim += dive;
        text += &format!("{word} {units}\n");
    }
    text
}

unusual_inputs!(
    2,
    [
        Unusual::new("down 70000\nforward 70000")
            .gives(1, 4_900_000_000_u64)
            .gives(2, 343_000_000_000_000_u64),
        Unusual::new("forward 12\ndown 10").gives(1, 120).gives(2, 0),
        Unusual::new("backward 2").refused(1, "expected"),
    ]
);

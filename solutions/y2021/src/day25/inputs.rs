//! Sea Cucumber: floors on which the herds come to a stop.

use aoc_core::prelude::*;
use aoc_core::{Unusual, scaled, unusual_inputs};

use super::first_still_step;

/// Half of the floor is taken, which nearly always ends in a jam unless the floor is very small.
#[generator(25, seed = 1)]
fn sea_floor(rng: &mut Rng, scale: f64) -> String {
    let width = scaled(139, scale.sqrt(), 2);
    let height = scaled(137, scale.sqrt(), 2);
    loop {
        let map = Grid::from_fn(width, height, |_| *rng.pick(b">v.."));
        // A real floor is still within 600 steps.
        if first_still_step(&map).is_ok_and(|steps| scale > 1.0 || steps <= 600) {
            return format!("{map}\n");
        }
    }
}

unusual_inputs!(
    25,
    [
        Unusual::new(">").gives(1, 1),
        Unusual::new(format!(">{}v", ".".repeat(127))).gives(1, 128),
        Unusual::new(format!("{}v>", ".".repeat(62))).gives(1, 63),
        Unusual::new(">..").refused(1, "never stop"),
    ]
);

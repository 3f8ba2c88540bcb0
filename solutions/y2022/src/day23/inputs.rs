//! Random inputs for this day, and unusual ones with what must come of them.

use aoc_core::prelude::*;
use aoc_core::{Unusual, scaled, unusual_inputs};

/// A square with an elf on half of its tiles, and surely on one.
#[generator(23, seed = 1)]
fn scan(rng: &mut Rng, scale: f64) -> String {
    let side = scaled(72 * 72, scale, 4).isqrt();
    let surely = Point::new(rng.range(0..side as i64), rng.range(0..side as i64));
    Grid::from_fn(side, side, |at| at == surely || rng.chance(0.5)).to_string()
}

unusual_inputs!(
    23,
    [
        Unusual::new("...\n...").refused(1, "no elves").refused(2, "no elves"),
        Unusual::new("...\n.#.").gives(1, 0).gives(2, 1),
    ]
);

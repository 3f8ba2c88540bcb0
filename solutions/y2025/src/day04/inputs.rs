//! Floors with rolls of paper.

use aoc_core::prelude::*;
use aoc_core::{Unusual, scaled, unusual_inputs};

#[generator(4, seed = 1)]
fn floor(rng: &mut Rng, scale: f64) -> String {
    let height = scaled(137, scale.sqrt(), 1);
    // Real floors are square.
    let slack: usize = if scale < 1.0 { 2 } else { 0 };
    let width = height + rng.range(0..=slack);
    // Near this density much is removed, but not all. A small floor needs more for anything to stay.
    let density = 0.65 + rng.fraction() * 2.0 / height as f64;
    let floor = Grid::from_fn(width, height, |_| if rng.chance(density) { '@' } else { '.' });
    floor.rows().map(|row| String::from_iter(row) + "\n").collect()
}

unusual_inputs!(
    4,
    [
        Unusual::new(".").gives(1, 0).gives(2, 0),
        Unusual::new("@\n@\n@").gives(1, 3).gives(2, 3),
        Unusual::new("@@@\n@@@\n@@@").gives(1, 4).gives(2, 9),
        Unusual::new(".@@.\n@@@@\n@@@@\n.@@.").gives(1, 0).gives(2, 0),
    ]
);

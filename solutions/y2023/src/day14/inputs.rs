//! Platforms of scattered rocks.

use aoc_core::prelude::*;
use aoc_core::{Unusual, scaled, unusual_inputs};

#[generator(14, seed = 1)]
fn platform(rng: &mut Rng, scale: f64) -> String {
    let side = scaled(100, scale.sqrt(), 3);
    let cell = |_| match rng.range(0..100) {
        0..20 => 'O',
        20..36 => '#',
        _ => '.',
    };
    format!("{}\n", Grid::from_fn(side, side, cell))
}

unusual_inputs!(
    14,
    [
        Unusual::new("#").gives(1, 0).gives(2, 0),
        Unusual::new(".\nO\n.").gives(1, 3).gives(2, 1),
        Unusual::new("O.#O.").gives(1, 2).gives(2, 2),
        Unusual::new("OO\nOO").gives(1, 6).gives(2, 6),
    ]
);

//! Sparse images with some empty rows and columns.

use aoc_core::prelude::*;
use aoc_core::{Unusual, scaled, unusual_inputs};
use itertools::Itertools;

#[generator(11, seed = 1)]
fn image(rng: &mut Rng, scale: f64) -> String {
    let side = scaled(140, scale.sqrt(), 3);
    let columns = lines_in_use(rng, side);
    let rows = lines_in_use(rng, side);
    let mut image = Grid::new(side, side, false);
    for _ in 0..scaled(440, scale, 4) {
        image[Point::new(*rng.pick(&columns), *rng.pick(&rows))] = true;
    }
    format!("{image}\n")
}

/// All but one in thirty.
fn lines_in_use(rng: &mut Rng, side: usize) -> Vec<i64> {
    let mut lines = (0..side as i64).collect_vec();
    rng.shuffle(&mut lines);
    lines.split_off(side.div_ceil(30))
}

unusual_inputs!(
    11,
    [
        Unusual::new("#").gives(1, 0),
        Unusual::new(".#..#.").gives(1, 5).gives(2, 2_000_001),
        Unusual::new("#..\n...\n..#").with("expansion", 10).gives(2, 22),
    ]
);

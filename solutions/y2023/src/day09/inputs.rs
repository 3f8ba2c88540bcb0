//! Histories that are the values of polynomials.

use aoc_core::prelude::*;
use aoc_core::{Unusual, scaled, unusual_inputs};
use itertools::Itertools;

#[generator(9, seed = 1)]
fn histories(rng: &mut Rng, scale: f64) -> String {
    let length = scaled(21, scale.sqrt(), 4).min(21);
    (0..scaled(200, scale, 1)).map(|_| history(rng, length)).collect()
}

fn history(rng: &mut Rng, length: usize) -> String {
    // One entry of the history, and one of each row of differences under it.
    let rows = rng.range(1..length);
    let mut column = (0..rows).map(|_| rng.range(-9..=25_i64)).collect_vec();
    let mut values = Vec::new();
    for _ in 0..length {
        values.push(column[0]);
        for row in 1..rows {
            column[row - 1] += column[row];
        }
    }
    values.iter().join(" ") + "\n"
}

unusual_inputs!(
    9,
    [
        Unusual::new("0").gives(1, 0).gives(2, 0),
        Unusual::new("-2 0 2").gives(1, 4).gives(2, -4),
        Unusual::new("1 0 1 4\n7 7").gives(1, 16).gives(2, 11),
        Unusual::new("1 2 4").refused(1, "never"),
    ]
);

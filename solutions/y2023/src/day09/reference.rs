//! Histories that are the values of polynomials.

use aoc_core::prelude::*;
use aoc_core::{Unusual, scaled, unusual_inputs};
use itertools::Itertools;

#[generator(9, seed = 1)]
fn histories(rng: &mut Rng, scale: f64) -> String {
    let length = scaled(21, scale.sqrt(), 4).min(21);
    let history = |_| {
        // The first entry of each row of differences.
        let mut column = (0..rng.range(1..length)).map(|_| rng.range(-9..=25_i64)).collect_vec();
        let mut values = (0..length).map(|_| {
            let value = column[0];
            (1..column.len()).for_each(|row| column[row - 1] += column[row]);
            value
        });
        values.join(" ") + "\n"
    };
    (0..scaled(200, scale, 1)).map(history).collect()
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

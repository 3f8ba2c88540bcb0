//! Histories that are the values of polynomials.

use std::ops::Range;

use aoc_core::prelude::*;
use aoc_core::{Unusual, scaled, unusual_inputs};
use itertools::Itertools;

#[generator(9, seed = 1)]
fn histories(rng: &mut Rng, scale: f64) -> String {
    let length = scaled(21, scale.sqrt(), 4).min(21);
    let count = scaled(200, scale, 1);
    if scale < 1.0 {
        return (0..count).map(|_| history(rng, length, 1..length)).collect();
    }
    loop {
        // A real history is not constant, and its differences end in at least two zeros.
        let text: String = (0..count).map(|_| history(rng, length, 2..length - 1)).collect();
        // Real answers are positive, and fit in 31 bits.
        let usual = 1..10_000_000 * count as i64;
        let answers =
            super::histories(&text).and_then(|mut all| super::next_and_previous(&mut all));
        if answers.is_ok_and(|(next, previous)| usual.contains(&next) && usual.contains(&previous))
        {
            return text;
        }
    }
}

fn history(rng: &mut Rng, length: usize, depths: Range<usize>) -> String {
    // One entry of the history, and one of each row of differences under it.
    let rows = rng.range(depths);
    let mut column = (0..rows).map(|_| rng.range(-9..=25_i64)).collect_vec();
    if rows > 1 && column[rows - 1] == 0 {
        column[rows - 1] = 1;
    }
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

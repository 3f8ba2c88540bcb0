//! Spreadsheets.

use aoc_core::prelude::*;
use aoc_core::{Unusual, scaled, unusual_inputs};
use itertools::Itertools;

#[generator(2, seed = 1)]
fn spreadsheet(rng: &mut Rng, scale: f64) -> String {
    let side = scaled(16, scale.sqrt(), 2);
    (0..side).map(|_| row(rng, side.max(3)).iter().join("\t") + "\n").collect()
}

/// Just one pair divides evenly.
fn row(rng: &mut Rng, length: usize) -> Vec<usize> {
    let divisor = rng.range(3..=12 * length);
    let mut row = vec![divisor, divisor * rng.range(2..=length + 4)];
    while row.len() < length {
        let value = rng.range(2 * length..=20 * length * length);
        if row.iter().all(|other| !value.is_multiple_of(*other) && !other.is_multiple_of(value)) {
            row.push(value);
        }
    }
    rng.shuffle(&mut row);
    row
}

unusual_inputs!(
    2,
    [
        Unusual::new("6 11 6").gives(1, 5).gives(2, 1),
        Unusual::new("7").gives(1, 0).refused(2, "no two values in row 1"),
        Unusual::new("3 9\n2 4 8").gives(1, 12).refused(2, "several pairs in row 2"),
        Unusual::new("0 5").gives(1, 5).gives(2, 0),
    ]
);

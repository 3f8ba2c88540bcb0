//! Worksheets.

use aoc_core::prelude::*;
use aoc_core::{Unusual, scaled, unusual_inputs};
use itertools::Itertools;

#[generator(6, seed = 1)]
fn worksheet(rng: &mut Rng, scale: f64) -> String {
    let count = scaled(1000, scale, 1);
    let height = (count + 1).min(4);
    // The last row is for the signs.
    let mut rows = vec![Vec::new(); height + 1];
    for _ in 0..count {
        // The lengths rise or fall, so that no column has a gap between its digits.
        let longest = rng.range(2..=4_usize);
        let mut lengths = (0..height).map(|_| rng.range(1..=longest)).sorted().collect_vec();
        let width = lengths[height - 1];
        let is_flush_left = rng.chance(0.5);
        if rng.chance(0.5) {
            lengths.reverse();
        }
        for (row, length) in rows.iter_mut().zip(lengths) {
            let number = (0..length).map(|_| rng.range(1..=9)).join("");
            if is_flush_left {
                row.push(format!("{number:<width$}"));
            } else {
                row.push(format!("{number:>width$}"));
            }
        }
        // Real numbers of four digits are only added, which keeps the total far below 53 bits.
        let sign = if width < 4 { *rng.pick(&['+', '*', '*']) } else { '+' };
        rows[height].push(format!("{sign:<width$}"));
    }
    rows.iter().map(|row| row.join(" ") + "\n").collect()
}

unusual_inputs!(
    6,
    [
        Unusual::new("12\n+").gives(1, 12).gives(2, 3),
        Unusual::new(" 3  5\n24  6\n*   +").gives(1, 83).gives(2, 124),
        Unusual::new("12\n3\n45\n+").gives(1, 60).gives(2, 159),
        Unusual::new("1 2\n345\n+").refused(1, "a number in each row"),
        Unusual::new("1 2\n3 4\n+").refused(2, "column 3"),
        Unusual::new("  3 15\n124 6\n*   +").gives(1, 393).gives(2, 89),
        // The same, with its first line trimmed.
        Unusual::new("3 15\n124 6\n*   +").refused(1, "indent").refused(2, "indent"),
        Unusual::new("+").refused(1, "no numbers"),
    ]
);

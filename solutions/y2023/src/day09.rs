//! Mirage Maintenance
//!
//! Under each history of numbers go its differences, under those theirs, and so on until a row is
//! all zero. Extending each row by one predicts the history's next value (part 1) or the one before
//! its first (part 2). The answers are the sums of those predictions.
//!
//! ```text
//! 2   3   7   14       next:     14 + 7 + 3 = 24
//!   1   4   7          previous:  2 - 1 + 3 = 4
//!     3   3
//!       0
//! ```
//!
//! The next value is the sum of the rows' last entries, and the previous one the sum of their first
//! entries with alternating signs. So only one row is needed at a time.

mod inputs;

use aoc_core::prelude::*;

#[input]
fn histories(text: &str) -> Result<Vec<Vec<i64>>> {
    parse!(text, lines("{ ...}"))
}

#[day(9, answer = (1528873189, 724))]
#[example(answer = (140, 14))]
fn next_and_previous(histories: &mut [Vec<i64>]) -> Result<(i64, i64)> {
    let mut next = 0;
    let mut previous = 0;
    for (row, number) in histories.iter_mut().zip(1..) {
        let mut sign = 1;
        while row.iter().any(|&value| value != 0) {
            ensure!(row.len() > 1, "the differences of history {number} never become all zero");
            next += row[row.len() - 1];
            previous += sign * row[0];
            sign = -sign;
            replace_with_differences(row);
        }
    }
    Ok((next, previous))
}

fn replace_with_differences(row: &mut Vec<i64>) {
    for place in 1..row.len() {
        row[place - 1] = row[place] - row[place - 1];
    }
    row.pop();
}

//! Mirage Maintenance: take differences in place until they are all zero. The next value is the sum
//! of the rows' last entries, and the previous one the sum of their first with alternating signs.

mod reference;

use aoc_core::prelude::*;

#[input]
fn histories(text: &str) -> Result<Vec<Vec<i64>>> {
    parse!(text, lines("{ ...}"))
}

#[day(9, answer = (1581484655, 498))]
#[example(answer = (140, 14))]
fn next_and_previous(histories: &mut [Vec<i64>]) -> Result<(i64, i64)> {
    let (mut next, mut previous) = (0, 0);
    for (row, number) in histories.iter_mut().zip(1..) {
        let mut sign = 1;
        while row.iter().any(|&value| value != 0) {
            ensure!(row.len() > 1, "the differences of history {number} never become all zero");
            next += row[row.len() - 1];
            previous += sign * row[0];
            sign = -sign;
            for place in 1..row.len() {
                row[place - 1] = row[place] - row[place - 1];
            }
            row.pop();
        }
    }
    Ok((next, previous))
}

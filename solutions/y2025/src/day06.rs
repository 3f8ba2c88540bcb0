//! Trash Compactor. A worksheet has sums and products side by side, with an empty column between them. Add up
//! their results. Part 1 reads each number along a row, and part 2 down a column:
//!
//! ```text
//!  3 52     by rows:     3 × 24 + (52 + 6)
//! 24 6      by columns:  2 × 34 + (56 + 2)
//! *  +
//! ```
//!
//! The trap is to split the lines at their blanks, which loses the column that a digit is in. So the sheet
//! stays a grid, and is cut at its empty columns.
//!
//! A sheet whose lines have lost their leading spaces is refused, as its problems run into each other. If they
//! still stand apart, as a single problem does, the loss cannot be seen.

mod inputs;

use std::ops::Range;

use aoc_core::prelude::*;
use itertools::Itertools;

const BLANK: u8 = b' ';

#[input]
fn worksheet(text: &str) -> Result<Grid<u8>> {
    let sheet = parse!(text, drawing)?;
    let is_known = |byte| matches!(byte, b'0'..=b'9' | b'+' | b'*' | BLANK | b'\r' | b'\n');
    if let Some(place) = text.bytes().position(|byte| !is_known(byte)) {
        return Err(Error::at(&text[place..], "expected a digit, a blank, `+` or `*`"));
    }
    ensure!(sheet.height() > 1, "there are no numbers");
    Ok(sheet)
}

#[day(6, answer = (182726661955, 805734951486))]
#[example(answer = (49682, 19581))]
fn grand_totals(sheet: &Grid<u8>) -> Result<(u128, u128)> {
    let rows = sheet.rows().collect_vec();
    let numbers = &rows[..rows.len() - 1];
    let signs = rows[rows.len() - 1];

    let mut by_rows = 0;
    let mut by_columns = 0;
    for columns in problems(&rows) {
        let sign = signs[columns.clone()].trim_ascii();
        let along_row = |row: &&[u8]| number(row[columns.clone()].trim_ascii().iter().copied());
        let down_column = |x| number(numbers.iter().map(|row| row[x]).filter(|&c| c != BLANK));
        let fail = || misshapen(&rows, columns.start);
        by_rows += solve(sign, numbers.iter().map(along_row)).ok_or_else(fail)?;
        by_columns += solve(sign, columns.clone().map(down_column)).ok_or_else(fail)?;
    }
    Ok((by_rows, by_columns))
}

/// The columns of each problem.
fn problems(rows: &[&[u8]]) -> Vec<Range<usize>> {
    let width = rows[0].len();
    let mut problems = Vec::new();
    let mut left = 0;
    for x in 0..=width {
        let is_gap = x == width || rows.iter().all(|row| row[x] == BLANK);
        if is_gap {
            if left < x {
                problems.push(left..x);
            }
            left = x + 1;
        }
    }
    problems
}

/// `None` if the sign is no sign, or if any of the numbers is `None`.
fn solve(sign: &[u8], numbers: impl Iterator<Item = Option<u128>>) -> Option<u128> {
    match sign {
        b"+" => numbers.sum(),
        b"*" => numbers.product(),
        _ => None,
    }
}

/// `None` unless the symbols are one or more digits.
fn number(symbols: impl Iterator<Item = u8>) -> Option<u128> {
    let mut number = None;
    for symbol in symbols {
        let digit = char::from(symbol).to_digit(10)?;
        number = Some(10 * number.unwrap_or(0) + u64::from(digit));
    }
    number.map(u128::from)
}

/// Says why the problem that starts at `left` cannot be read.
fn misshapen(rows: &[&[u8]], left: usize) -> Error {
    let column = left + 1;
    let entries =
        |row: &&[u8]| row.split(|&c| c == BLANK).filter(|entry| !entry.is_empty()).count();
    // If no row lacks an entry, then they are all there, and some have moved sideways.
    if rows.iter().map(entries).all_equal() && entries(&rows[0]) != problems(rows).len() {
        return Error::new(format!(
            "the rows do not line up at column {column}: has a line lost its indent, or gained one?"
        ));
    }
    Error::new(format!("the problem at column {column} needs a number in each row, then a sign"))
}

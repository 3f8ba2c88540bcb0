//! Corruption Checksum. Each row of a spreadsheet gives a number, and those are added up. In part 1 it is the
//! largest value less the smallest. In part 2 it is the quotient of the only two values that divide evenly.
//!
//! Rows are short, so part 2 tries every pair. Two equal values divide each other. A row in which no pair
//! divides is an error, and so is one with two different quotients.

mod inputs;

use aoc_core::limit;
use aoc_core::prelude::*;

const MOST_PAIRS: usize = 200_000_000;

#[input]
fn spreadsheet(text: &str) -> Result<Vec<Vec<u64>>> {
    parse!(text, lines("{:u64 ...+}"))
}

#[day(2, part = 1, answer = 75044)]
#[example(answer = 141)]
fn checksum(rows: &[Vec<u64>]) -> Option<u64> {
    rows.iter().map(|row| Some(row.iter().max()? - row.iter().min()?)).sum()
}

#[day(2, part = 2, answer = 225)]
#[example(answer = 13)]
fn quotients(rows: &[Vec<u64>]) -> Result<u64> {
    limit(rows.iter().map(|row| row.len() * row.len()).sum(), MOST_PAIRS, "pairs of values")?;
    (1..).zip(rows).map(|(number, row)| quotient(row, number)).sum()
}

fn quotient(row: &[u64], number: usize) -> Result<u64> {
    let mut found = None;
    for (place, &value) in row.iter().enumerate() {
        for (other_place, &divisor) in row.iter().enumerate() {
            if place != other_place && value.checked_rem(divisor) == Some(0) {
                let quotient = value / divisor;
                let agrees = found.is_none_or(|earlier| earlier == quotient);
                ensure!(agrees, "several pairs in row {number} divide evenly");
                found = Some(quotient);
            }
        }
    }
    found.ok_or_else(|| Error::new(format!("no two values in row {number} divide evenly")))
}

//! Camp Cleanup: two ranges are compared by their ends alone, however many sections they span.

mod reference;

use aoc_core::prelude::*;

/// The first and the last section of an elf's assignment.
type Range = (u64, u64);

#[input]
fn pairs(text: &str) -> Result<Vec<(Range, Range)>> {
    parse!(text, lines("{:range},{:range}"),
        range = "{a:u64}-{b:u64}" => (a <= b).then_some((a, b)).ok_or("this range runs backwards")?)
}

#[day(4, part = 1, answer = 267)]
#[example(answer = 3)]
fn containing(pairs: &[(Range, Range)]) -> usize {
    pairs.iter().filter(|((a, b), (c, d))| (a <= c && d <= b) || (c <= a && b <= d)).count()
}

#[day(4, part = 2, answer = 507)]
#[example(answer = 5)]
fn overlapping(pairs: &[(Range, Range)]) -> usize {
    pairs.iter().filter(|((a, b), (c, d))| a <= d && c <= b).count()
}

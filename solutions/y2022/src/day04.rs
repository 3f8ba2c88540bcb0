//! Camp Cleanup: a line gives the ranges of sections that two elves must clean. In how many pairs
//! does one range contain the other, and in how many do they overlap at all?
//!
//! Both questions are settled by the ends of the ranges, however many sections lie between.

mod inputs;
mod plain;

use aoc_core::prelude::*;

#[derive(Clone, Copy)]
struct Sections {
    first: u64,
    last: u64,
}

impl Sections {
    fn contains(self, other: Self) -> bool {
        self.first <= other.first && other.last <= self.last
    }

    /// Two ranges overlap unless one ends before the other starts.
    fn overlaps(self, other: Self) -> bool {
        self.first <= other.last && other.first <= self.last
    }
}

#[input]
fn pairs(text: &str) -> Result<Vec<(Sections, Sections)>> {
    parse!(text, lines("{:range},{:range}"),
    range = "{first:u64}-{last:u64}" => {
        ensure!(first <= last, "this range runs backwards");
        Sections { first, last }
    })
}

#[day(4, part = 1, answer = 267)]
#[example(answer = 3)]
fn containing(pairs: &[(Sections, Sections)]) -> usize {
    pairs.iter().filter(|&&(one, other)| one.contains(other) || other.contains(one)).count()
}

#[day(4, part = 2, answer = 507)]
#[example(answer = 5)]
fn overlapping(pairs: &[(Sections, Sections)]) -> usize {
    pairs.iter().filter(|&&(one, other)| one.overlaps(other)).count()
}

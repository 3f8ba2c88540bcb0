//! Seven Segment Search: try all 5,040 wirings.

use aoc_core::prelude::*;
use itertools::Itertools;

use super::{Entry, Pattern};

pub const SEGMENTS: [&str; 10] =
    ["abcefg", "cf", "acdeg", "acdfg", "bcdf", "abdfg", "abdefg", "acf", "abcdefg", "abcdfg"];

#[day(8, variant = "plain", input = super)]
fn easy_digits_and_sum(entries: &[Entry]) -> Result<(usize, usize)> {
    let wirings = (0..7).permutations(7).map(|wires| wired_digits(&wires)).collect_vec();
    let mut easy = 0;
    let mut sum = 0;
    for Entry { seen, output } in entries {
        let fitting = wirings.iter().find(|digits| digits.iter().all(|it| seen.contains(it)));
        let digits = fitting.ok_or("no wiring fits")?;
        for (pattern, place) in output.iter().zip([1000, 100, 10, 1]) {
            if [2, 3, 4, 7].contains(&pattern.count_ones()) {
                easy += 1;
            }
            sum += place * digits.iter().position(|digit| digit == pattern).ok_or("not a digit")?;
        }
    }
    Ok((easy, sum))
}

/// The patterns of 0 to 9, given the wire of each segment.
fn wired_digits(wires: &[u8]) -> [Pattern; 10] {
    let wire_of = |segment: u8| -> Pattern { 1 << wires[usize::from(segment - b'a')] };
    SEGMENTS.map(|segments| segments.bytes().map(wire_of).sum())
}

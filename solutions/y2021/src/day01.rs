//! Sonar Sweep: given a list of depths, count how often one is greater than the one before. Part 2
//! asks the same of the sums of three depths in a row.
//!
//! No sum is needed. Two windows in a row share all but their ends:
//!
//! ```text
//! a + b + c
//!     b + c + d     is greater exactly when d > a
//! ```
//!
//! Part 1 is the same with a window of one depth.

mod inputs;
mod plain;

use aoc_core::prelude::*;

#[input]
fn depths(text: &str) -> Result<Vec<u64>> {
    parse!(text, lines(u64))
}

#[day(1, part = 1, answer = 1384, with(window = 1))]
#[example(answer = 4)]
#[day(1, part = 2, answer = 1667, with(window = 3))]
#[example(answer = 4)]
fn increases(depths: &[u64], window: usize) -> usize {
    let later = depths.iter().skip(window);
    depths.iter().zip(later).filter(|(leaving, entering)| entering > leaving).count()
}

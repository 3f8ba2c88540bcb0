//! Sonar Sweep: two windows in a row share all but their ends, so compare only those two depths.

mod reference;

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
    let later = depths.get(window..).unwrap_or_default();
    depths.iter().zip(later).filter(|(leaving, entering)| entering > leaving).count()
}

//! Sonar Sweep: add up every window.

use aoc_core::prelude::*;
use itertools::Itertools;

#[day(1, part = 1, variant = "plain", input = super, with(window = 1))]
#[day(1, part = 2, variant = "plain", input = super, with(window = 3))]
fn increases(depths: &[u64], window: usize) -> usize {
    let windows = (window..=depths.len()).map(|end| &depths[end - window..end]);
    let sums = windows.map(|depths| depths.iter().sum::<u64>());
    sums.tuple_windows().filter(|(first, second)| first < second).count()
}

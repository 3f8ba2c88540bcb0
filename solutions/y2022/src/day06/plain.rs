//! Tuning Trouble: test every window.

use aoc_core::prelude::*;
use itertools::Itertools;

#[day(6, part = 1, variant = "plain", with(length = 4))]
#[day(6, part = 2, variant = "plain", with(length = 14))]
fn marker_end(text: &str, length: usize) -> Option<usize> {
    let stream = text.trim().as_bytes();
    (length..=stream.len()).find(|&end| stream[end - length..end].iter().all_unique())
}

//! Historian Hysteria: sort both lists to pair them up, and count one list to score the other.

mod reference;

use aoc_core::prelude::*;
use rustc_hash::FxHashMap;

type Lists = (Vec<u64>, Vec<u64>);

#[input]
fn lists(text: &str) -> Result<Lists> {
    Ok(parse!(text, lines("{:u64} {:u64}"))?.into_iter().unzip())
}

#[day(1, part = 1, answer = 2106368)]
#[example(answer = 67)]
fn total_distance((mut left, mut right): Lists) -> u64 {
    left.sort_unstable();
    right.sort_unstable();
    left.into_iter().zip(right).map(|(a, b)| a.abs_diff(b)).sum()
}

#[day(1, part = 2, answer = 26570104)]
#[example(answer = 148)]
fn similarity((left, right): &Lists) -> u64 {
    let mut counts = FxHashMap::with_capacity_and_hasher(right.len(), Default::default());
    for &id in right {
        *counts.entry(id).or_insert(0) += 1;
    }
    left.iter().map(|id| id * counts.get(id).unwrap_or(&0)).sum()
}

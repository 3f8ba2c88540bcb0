//! Historian Hysteria: compare two lists of location IDs, which stand side by side.
//!
//! Part 1 pairs the smallest ID of each list, then the next smallest, and so on, and adds up how
//! far apart the pairs are. Sorting both lists makes those pairs.
//!
//! Part 2 multiplies each ID on the left by the number of times that it stands on the right.
//! Counting the right list once saves reading through it for every ID.

mod inputs;

use aoc_core::prelude::*;
use rustc_hash::FxHashMap;

#[derive(Clone)]
struct Lists {
    left: Vec<u64>,
    right: Vec<u64>,
}

#[input]
fn lists(text: &str) -> Result<Lists> {
    let pairs = parse!(text, lines("{:u64} {:u64}"))?;
    let (left, right) = pairs.into_iter().unzip();
    Ok(Lists { left, right })
}

#[day(1, part = 1, answer = 2196189)]
#[example(answer = 67)]
fn total_distance(mut lists: Lists) -> u64 {
    lists.left.sort_unstable();
    lists.right.sort_unstable();
    let pairs = lists.left.into_iter().zip(lists.right);
    pairs.map(|(left, right)| left.abs_diff(right)).sum()
}

#[day(1, part = 2, answer = 25803628)]
#[example(answer = 148)]
fn similarity(lists: &Lists) -> u64 {
    let mut times_on_right = FxHashMap::default();
    for &id in &lists.right {
        *times_on_right.entry(id).or_insert(0) += 1;
    }
    lists.left.iter().map(|id| id * times_on_right.get(id).unwrap_or(&0)).sum()
}

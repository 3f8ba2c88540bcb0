//! Rucksack Reorganization: try the items in order of priority.

use aoc_core::prelude::*;
use itertools::Itertools;

const ITEMS: &str = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

#[day(3, part = 1, variant = "plain")]
fn misplaced(text: &str) -> Option<usize> {
    let in_both_halves = |rucksack: &str| {
        let (left, right) = rucksack.split_at_checked(rucksack.len() / 2)?;
        in_all(&[left, right])
    };
    text.split_whitespace().map(in_both_halves).sum()
}

#[day(3, part = 2, variant = "plain")]
fn badges(text: &str) -> Option<usize> {
    text.split_whitespace().tuples().map(|(a, b, c)| in_all(&[a, b, c])).sum()
}

/// The priority of the first item that all the `packs` have.
fn in_all(packs: &[&str]) -> Option<usize> {
    let index = ITEMS.find(|item: char| packs.iter().all(|pack| pack.contains(item)))?;
    Some(index + 1)
}

//! Rucksack Reorganization: a set of items is one bit for each letter, so `&` finds what is shared.

mod reference;

use aoc_core::prelude::*;

#[input]
fn rucksacks(text: &str) -> Result<Vec<&str>> {
    parse!(text, lines(word_of("a-zA-Z")))
}

#[day(3, part = 1, answer = 7862)]
#[example(answer = 153)]
fn misplaced(rucksacks: &[&str]) -> Result<u32> {
    let priorities = rucksacks.iter().map(|rucksack| {
        if rucksack.len() % 2 != 0 {
            return Err(Error::at(rucksack, "an odd number of items cannot fill two equal halves"));
        }
        let (left, right) = rucksack.split_at(rucksack.len() / 2);
        shared_item(&[left, right])
    });
    priorities.sum()
}

#[day(3, part = 2, answer = 2726)]
#[example(answer = 68)]
fn badges(rucksacks: &[&str]) -> Result<u32> {
    let (groups, left_over) = rucksacks.as_chunks::<3>();
    if let [rucksack, ..] = left_over {
        return Err(Error::at(rucksack, "the last group has fewer than three elves"));
    }
    groups.iter().map(|group| shared_item(group)).sum()
}

/// The priority of the one item that is in all the `packs`.
fn shared_item(packs: &[&str]) -> Result<u32> {
    // Modulo 64, the capitals are 1 to 26 and the small letters 33 to 58.
    let items = |pack: &&str| pack.bytes().fold(0, |items, item| items | 1 << (item % 64));
    let shared = packs.iter().map(items).fold(u64::MAX, |shared, items| shared & items);
    match (shared.count_ones(), shared.trailing_zeros()) {
        (1, capital @ ..32) => Ok(capital + 26),
        (1, small) => Ok(small - 32),
        (count, _) => Err(Error::at(packs[0], format!("expected one shared item, found {count}"))),
    }
}

//! Rucksack Reorganization: a line lists the items in a rucksack, a letter each. Part 1 wants the
//! item that is in both halves of a rucksack, and part 2 the item that three rucksacks share.
//! Both add up the priorities of those items.
//!
//! The priorities run from 1 to 52, so a set of items fits in a `u64`, with bit `n` for the item
//! of priority `n`. Then `|` adds an item to a set, and `&` keeps what two sets have in common.

mod inputs;
mod plain;

use aoc_core::prelude::*;

#[input]
fn rucksacks(text: &str) -> Result<Vec<&str>> {
    parse!(text, lines(word_of("a-zA-Z")))
}

#[day(3, part = 1, answer = 7862)]
#[example(answer = 153)]
fn misplaced(rucksacks: &[&str]) -> Result<u32> {
    let mut total = 0;
    for rucksack in rucksacks {
        if rucksack.len() % 2 != 0 {
            return Err(Error::at(rucksack, "an odd number of items cannot fill two equal halves"));
        }
        let (left, right) = rucksack.split_at(rucksack.len() / 2);
        total += shared_priority(&[left, right])?;
    }
    Ok(total)
}

#[day(3, part = 2, answer = 2726)]
#[example(answer = 68)]
fn badges(rucksacks: &[&str]) -> Result<u32> {
    let (groups, left_over) = rucksacks.as_chunks::<3>();
    if let Some(rucksack) = left_over.first() {
        return Err(Error::at(rucksack, "the last group has fewer than three elves"));
    }
    groups.iter().map(|group| shared_priority(group)).sum()
}

/// The priority of the one item that is in all the `packs`.
fn shared_priority(packs: &[&str]) -> Result<u32> {
    let mut shared = u64::MAX;
    for pack in packs {
        shared &= item_set(pack);
    }
    let count = shared.count_ones();
    if count != 1 {
        return Err(Error::at(packs[0], format!("expected one shared item, found {count}")));
    }
    // The zeros below the only set bit tell which bit it is.
    Ok(shared.trailing_zeros())
}

fn item_set(pack: &str) -> u64 {
    pack.bytes().fold(0, |set, item| set | (1 << priority(item)))
}

fn priority(item: u8) -> u8 {
    let place_in_alphabet = item.to_ascii_lowercase() - b'a' + 1;
    if item.is_ascii_lowercase() { place_in_alphabet } else { place_in_alphabet + 26 }
}

//! Rucksack Reorganization: a set of items is one bit for each priority, so `&` finds what is shared.

mod reference;

use aoc_core::prelude::*;

#[input]
fn rucksacks(text: &str) -> Result<Vec<&str>> {
    parse!(text, lines(word))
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
    let mut shared = u64::MAX;
    for pack in packs {
        let items = pack.bytes().fold(0, |items, item| items | 1 << priority(item));
        if items & 1 != 0 {
            return Err(Error::at(pack, "every item must be a letter"));
        }
        shared &= items;
    }
    match shared.count_ones() {
        1 => Ok(shared.trailing_zeros()),
        count => Err(Error::at(packs[0], format!("expected one shared item, found {count}"))),
    }
}

/// 0 for what is no item. A branch on the letter's case would be mispredicted half the time.
fn priority(item: u8) -> u8 {
    match item.to_ascii_lowercase() {
        letter @ b'a'..=b'z' => letter - b'a' + 1 + 26 * u8::from(item.is_ascii_uppercase()),
        _ => 0,
    }
}

//! Plutonian Pebbles: order does not matter, and the same few thousand numbers keep coming back.
//! So count the stones of each kind, and work out only once what a kind turns into.

mod reference;

use aoc_core::prelude::*;
use indexmap::IndexSet;
use rustc_hash::FxBuildHasher;

#[input]
fn stones(text: &str) -> Result<Vec<u128>> {
    parse!(text, "{ ...}")
}

#[day(11, part = 1, answer = 178301, with(blinks = 25))]
#[example(answer = 99715)]
#[day(11, part = 2, answer = 210223532899262, with(blinks = 75))]
#[example(answer = 119564572109855)]
fn stones_after(stones: &[u128], blinks: usize) -> u64 {
    // A stone's kind is the place of its number in this set.
    let mut kinds = IndexSet::with_hasher(FxBuildHasher);
    let mut counts = vec![0; stones.len()];
    for &number in stones {
        counts[kinds.insert_full(number).0] += 1;
    }

    // Each pair says that a stone of one kind leaves a stone of the other.
    let (mut changes, mut known) = (Vec::new(), 0);
    for _ in 0..blinks {
        let new = known..kinds.len();
        known = new.end;
        for kind in new {
            changes.extend(blink(kinds[kind]).map(|number| (kind, kinds.insert_full(number).0)));
        }
        let mut next = vec![0; kinds.len()];
        changes.iter().for_each(|&(from, to)| next[to] += counts[from]);
        counts = next;
    }
    counts.iter().sum()
}

fn blink(number: u128) -> impl Iterator<Item = u128> {
    let (left, right) = match number.checked_ilog10().map(|log| log + 1) {
        None => (1, None),
        Some(digits) if digits % 2 == 1 => (number * 2024, None),
        Some(digits) => {
            let half = 10_u128.pow(digits / 2);
            (number / half, Some(number % half))
        }
    };
    [left].into_iter().chain(right)
}

//! Plutonian Pebbles: at each blink, every stone changes by the number on it. A 0 becomes 1, a
//! number with an even count of digits splits into its halves, and any other is multiplied by 2024.
//! How many stones are there after 25 blinks, and after 75?
//!
//! There are soon far too many to list. But a stone does not care about its neighbours, and the
//! same few thousand numbers keep coming back. So we keep only a count for each kind of stone. If
//! a million stones say 20, then after a blink a million more say 2, and a million more say 0.
//!
//! What a kind turns into is worked out once, when it first appears. From then on a blink only
//! moves counts from one place in a list to another.

mod inputs;
mod plain;

use aoc_core::prelude::*;
use indexmap::IndexSet;
use rustc_hash::FxBuildHasher;

/// At a blink, each stone of the kind `from` leaves one of the kind `to`.
struct Change {
    from: usize,
    to: usize,
}

#[input]
fn stones(text: &str) -> Result<Vec<u128>> {
    parse!(text, "{ ...}")
}

#[day(11, part = 1, answer = 255441, with(blinks = 25))]
#[example(answer = 99715)]
#[day(11, part = 2, answer = 301987115310395, with(blinks = 75))]
#[example(answer = 119564572109855)]
fn stones_after(stones: &[u128], blinks: usize) -> u64 {
    // Every number met so far. A stone's kind is the place of its number in this set.
    let mut numbers = IndexSet::with_hasher(FxBuildHasher);
    let mut counts = vec![0; stones.len()];
    for &number in stones {
        let (kind, _) = numbers.insert_full(number);
        counts[kind] += 1;
    }

    let mut changes = Vec::new();
    let mut kinds_worked_out = 0;
    for _ in 0..blinks {
        let new_kinds = kinds_worked_out..numbers.len();
        kinds_worked_out = numbers.len();
        for from in new_kinds {
            blink(numbers[from], |number| {
                let (to, _) = numbers.insert_full(number);
                changes.push(Change { from, to });
            });
        }

        let mut next_counts = vec![0; numbers.len()];
        for change in &changes {
            next_counts[change.to] += counts[change.from];
        }
        counts = next_counts;
    }
    counts.iter().sum()
}

/// Calls `leave` for each stone that this one turns into.
fn blink(number: u128, mut leave: impl FnMut(u128)) {
    if number == 0 {
        leave(1);
        return;
    }
    let digits = number.ilog10() + 1;
    if digits.is_multiple_of(2) {
        let half = 10_u128.pow(digits / 2);
        leave(number / half);
        leave(number % half);
    } else {
        leave(number * 2024);
    }
}

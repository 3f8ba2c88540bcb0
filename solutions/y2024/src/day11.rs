//! Plutonian Pebbles: order does not matter, and the same few thousand numbers keep coming back.
//! So count the stones of each kind, and work out only once what a kind turns into.

mod reference;

use aoc_core::prelude::*;
use rustc_hash::FxHashMap;

#[input]
fn stones(text: &str) -> Result<Vec<u128>> {
    parse!(text, "{ ...}")
}

#[day(11, part = 1, answer = 178301, with(blinks = 25))]
#[example(answer = 99715)]
#[day(11, part = 2, answer = 210223532899262, with(blinks = 75))]
#[example(answer = 119564572109855)]
fn stones_after(stones: &[u128], blinks: usize) -> u64 {
    let mut kinds = Kinds::default();
    let mut counts = vec![0; stones.len()];
    for &number in stones {
        counts[kinds.of(number)] += 1;
    }

    // Each pair says that a stone of one kind leaves a stone of the other.
    let (mut changes, mut known) = (Vec::new(), 0);
    for _ in 0..blinks {
        for new in known..kinds.numbers.len() {
            changes.extend(blink(kinds.numbers[new]).map(|number| (new, kinds.of(number))));
            known += 1;
        }
        let mut next = vec![0; kinds.numbers.len()];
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

/// The numbers met so far. A stone's kind is the place of its number among them.
#[derive(Default)]
struct Kinds {
    numbers: Vec<u128>,
    places: FxHashMap<u128, usize>,
}

impl Kinds {
    fn of(&mut self, number: u128) -> usize {
        *self.places.entry(number).or_insert_with(|| {
            self.numbers.push(number);
            self.numbers.len() - 1
        })
    }
}

//! Cards in batches whose wins stay within the batch, which keeps the copies countable.

use aoc_core::prelude::*;
use aoc_core::{Unusual, scaled, unusual_inputs};
use itertools::Itertools;

const WINNING: usize = 10;
const HELD: usize = 25;

#[generator(4, seed = 1)]
fn cards(rng: &mut Rng, scale: f64) -> String {
    let count = scaled(200, scale, 1);
    let mut numbers = (1..100).collect_vec();
    let mut all_matches = Vec::new();
    while all_matches.len() < count {
        let size = rng.range(9..29).min(count - all_matches.len());
        all_matches.extend(batch(rng, size));
    }
    let mut text = String::new();
    for (id, matches) in (1..).zip(all_matches) {
        // The two sides are stretches of one shuffled list, and overlap by the matches.
        rng.shuffle(&mut numbers);
        let mut winning = numbers[..WINNING].to_vec();
        let held = &mut numbers[WINNING - matches..][..HELD];
        rng.shuffle(&mut winning);
        rng.shuffle(held);
        text += &format!("Card {id:3}: {} | {}\n", side(&winning), side(held));
    }
    text
}

/// The matches of some cards that win only each other. As in a real pile, the copies can be counted one by one.
fn batch(rng: &mut Rng, size: usize) -> Vec<usize> {
    loop {
        let matches =
            (0..size).rev().map(|later| rng.range(0..=14).min(WINNING).min(later)).collect_vec();
        if super::total_cards(&matches).is_ok_and(|total| total < 4_000_000) {
            return matches;
        }
    }
}

fn side(numbers: &[u32]) -> String {
    numbers.iter().map(|number| format!("{number:2}")).join(" ")
}

unusual_inputs!(
    4,
    [
        Unusual::new("Card 1: 5 | 6").gives(1, 0).gives(2, 1),
        Unusual::new("Card 1: 500 7 | 7 500").gives(1, 2).refused(2, "past the end"),
        Unusual::new("Card 1: 5 | 5\nCard 3: 1 | 2").refused(2, "card 2 belongs"),
        Unusual::new("Card 1: 5 | 5\nCard 1: 1 | 2").refused(1, "card 2 belongs"),
        Unusual::new("Card 1: 5 | 5 5").refused(1, "twice"),
        Unusual::new("Card 1: 5 5 | 5").refused(1, "twice"),
        Unusual::new(format!("Card 1: 5 |{}", " 6".repeat(1000))).refused(1, "limit"),
    ]
);

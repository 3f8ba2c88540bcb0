//! Different hands of every type.

use std::collections::HashSet;

use aoc_core::prelude::*;
use aoc_core::{Unusual, scaled, unusual_inputs};

#[generator(7, seed = 1)]
fn bids(rng: &mut Rng, scale: f64) -> String {
    // There are only 371,293 hands.
    let count = scaled(1000, scale, 2).min(200_000);
    let mut labels = *b"23456789TJQKA";
    let mut hands = HashSet::new();
    let mut text = String::new();
    while hands.len() < count {
        // Drawing from a few labels makes the strong types common.
        rng.shuffle(&mut labels);
        let few = &labels[..rng.range(2..=9)];
        let hand: String = (0..5).map(|_| char::from(*rng.pick(few))).collect();
        let bid = rng.range(1..=1000);
        if hands.insert(hand.clone()) {
            text += &format!("{hand} {bid}\n");
        }
    }
    text
}

unusual_inputs!(
    7,
    [
        Unusual::new("JJJJJ 10\n22222 1").gives(1, 21).gives(2, 12),
        Unusual::new("2233J 10\nAAAKQ 1").gives(1, 12).gives(2, 21),
        Unusual::new("23456 4\n23456 4").refused(1, "listed twice"),
        Unusual::new("23456 4\n23456 5").refused(1, "listed twice"),
        Unusual::new("2345 4").refused(1, "five cards"),
    ]
);

//! Cards in batches whose wins stay within the batch, which keeps the copies countable.

use aoc_core::prelude::*;
use aoc_core::{Unusual, scaled, unusual_inputs};
use itertools::Itertools;

#[generator(4, seed = 1)]
fn cards(rng: &mut Rng, scale: f64) -> String {
    let count = scaled(200, scale, 1);
    let mut numbers = (1..100).collect_vec();
    let list = |numbers: &[u32]| numbers.iter().map(|number| format!("{number:2}")).join(" ");
    let mut last_of_batch = 0;
    let card = |id: usize| {
        if id > last_of_batch {
            last_of_batch = count.min(id + rng.range(8..28));
        }
        let matches = rng.range(0..=14).min(10).min(last_of_batch - id);
        rng.shuffle(&mut numbers);
        let mut winning = numbers[..10].to_vec();
        let held = &mut numbers[10 - matches..][..25];
        rng.shuffle(&mut winning);
        rng.shuffle(held);
        format!("Card {id:3}: {} | {}\n", list(&winning), list(held))
    };
    (1..=count).map(card).collect()
}

unusual_inputs!(
    4,
    [
        Unusual::new("Card 1: 5 | 6").gives(1, 0).gives(2, 1),
        Unusual::new("Card 1: 500 7 | 7 500").gives(1, 2).refused(2, "past the end"),
        Unusual::new("Card 1: 5 | 5\nCard 3: 1 | 2").gives(1, 1).refused(2, "card 2 belongs"),
        Unusual::new("Card 1: 5 | 5 5").refused(1, "twice"),
        Unusual::new("Card 1: 5 5 | 5").refused(1, "twice"),
    ]
);

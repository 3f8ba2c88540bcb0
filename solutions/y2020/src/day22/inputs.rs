use aoc_core::prelude::*;
use aoc_core::{Unusual, scaled, unusual_inputs};
use itertools::Itertools;

use super::winning_score;

/// The cards from 1 up, dealt evenly, so that the plain game ends. Recursive games grow so fast that
/// a deal of over 50 cards starts from a higher number, which makes smaller games rare.
#[generator(22, seed = 1)]
fn deal(rng: &mut Rng, scale: f64) -> String {
    let each = scaled(25, scale.sqrt(), rng.range(2..=6)).min(100);
    let first_card = if each <= 25 { 1 } else { each };
    let mut cards = Vec::from_iter(first_card..first_card + 2 * each);
    loop {
        rng.shuffle(&mut cards);
        let (first, second) = cards.split_at(each);
        if winning_score(&[first.to_vec().into(), second.to_vec().into()], false).is_ok() {
            return decks(first, second);
        }
    }
}

fn decks(first: &[usize], second: &[usize]) -> String {
    format!("Player 1:\n{}\n\nPlayer 2:\n{}\n", first.iter().join("\n"), second.iter().join("\n"))
}

unusual_inputs!(
    22,
    [
        Unusual::new(decks(&[1], &[1000])).gives(1, 2001).gives(2, 2001),
        Unusual::new(decks(&[50, 20], &[10, 30, 15])).refused(1, "never ends").gives(2, 120),
        Unusual::new(decks(&[3], &[3])).refused(1, "dealt twice"),
    ]
);

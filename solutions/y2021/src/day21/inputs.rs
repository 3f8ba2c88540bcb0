//! Dirac Dice: two starting spaces.

use aoc_core::prelude::*;
use aoc_core::{Unusual, unusual_inputs};

#[generator(21, seed = 1)]
fn game(rng: &mut Rng, _scale: f64) -> String {
    starting_at(rng.range(1..=10), rng.range(1..=10))
}

fn starting_at(first: u8, second: u8) -> String {
    format!("Player 1 starting position: {first}\nPlayer 2 starting position: {second}\n")
}

unusual_inputs!(
    21,
    [
        Unusual::new(starting_at(0, 3)).refused(1, "1 to 10"),
        Unusual::new(starting_at(3, 11)).refused(2, "1 to 10"),
    ]
);

//! Digits that are on the scoreboard, and first appear late. Many runs of digits never appear at all.

use aoc_common::recipes::{Scoreboard, position_of};
use aoc_core::prelude::*;
use aoc_core::{Unusual, scaled, unusual_inputs};

#[generator(14, seed = 1)]
fn digits(rng: &mut Rng, scale: f64) -> String {
    let count = scaled(20_000_000, scale * scale.min(1.0), 100).min(200_000_000);
    let length = (count.ilog10() as usize).min(6);
    let mut board = Scoreboard::new();
    let mut scores = Vec::new();
    while scores.len() < count {
        scores.extend_from_slice(board.next_batch());
    }

    // Of some runs near the end, take the one that first appears latest.
    let first_position =
        |run: &&[u8]| scores.chunks(1 << 16).position(|chunk| position_of(run, chunk).is_some());
    let runs = (0..count.isqrt().div_ceil(4)).map(|_| {
        let start = rng.range(count / 2..=count - length);
        &scores[start..start + length]
    });
    // A real input can be read as a number without losing a digit.
    let runs = runs.filter(|run| scale < 1.0 || run[0] != 0);
    let run = runs.max_by_key(first_position).unwrap_or_default();
    String::from_iter(run.iter().map(u8::to_string)) + "\n"
}

unusual_inputs!(
    14,
    [
        Unusual::new("37").gives(1, "1198241611").gives(2, 0),
        Unusual::new("09331").gives(1, "0762144392").gives(2, 82564),
        Unusual::new("0").gives(1, "3710101245").gives(2, 3),
        Unusual::new("000000000000").refused(2, "limit").slow(),
    ]
);

//! Chocolate Charts. Two elves stand on a list of scores that starts with 3 and 7. In each round the digits of the sum
//! of their scores are added to the list, and each elf moves on by its score plus one, round and round. Part 1 is the
//! ten scores after as many as the input says. Part 2 counts the scores before the input's digits first appear, leading
//! zeros included.
//!
//! There is no way round making the scores, some twenty million of them. `Scoreboard` does that quickly, a batch at a
//! time, and its file explains how. Here each batch is searched and then dropped.

mod inputs;
mod plain;

use aoc_common::recipes::{Scoreboard, position_of};
use aoc_core::{limit, prelude::*};

const MOST_RECIPES: usize = 500_000_000;
const MOST_DIGITS: usize = 30;
const SCORES_WANTED: usize = 10;

#[input]
fn digits(text: &str) -> Result<&str> {
    parse!(text, word_of("0-9"))
}

#[day(14, part = 1, answer = "1213114761")]
#[example(answer = "1210962567")]
fn ten_scores_after(digits: &str) -> Result<String> {
    let skipped = digits.parse().unwrap_or(usize::MAX);
    limit(skipped, MOST_RECIPES, "recipes")?;
    let mut board = Scoreboard::new();
    let mut to_skip = skipped;
    let mut scores = Vec::new();
    while scores.len() < SCORES_WANTED {
        let batch = board.next_batch();
        let passed = to_skip.min(batch.len());
        to_skip -= passed;
        scores.extend_from_slice(&batch[passed..]);
    }
    Ok(scores[..SCORES_WANTED].iter().map(u8::to_string).collect())
}

#[day(14, part = 2, answer = 19141884)]
#[example(answer = 14)]
fn recipes_before(digits: &str) -> Result<usize> {
    limit(digits.len(), MOST_DIGITS, "digits")?;
    let wanted = Vec::from_iter(digits.bytes().map(|digit| digit - b'0'));
    let mut board = Scoreboard::new();
    let mut scores = Vec::new();
    let mut dropped = 0;
    loop {
        scores.extend_from_slice(board.next_batch());
        if let Some(position) = position_of(&wanted, &scores) {
            return Ok(dropped + position);
        }
        // The last few scores stay, as the digits may begin in them.
        let searched = scores.len().saturating_sub(wanted.len());
        scores.drain(..searched);
        dropped += searched;
        limit(dropped, MOST_RECIPES, "recipes")?;
    }
}

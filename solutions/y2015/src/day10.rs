//! Elves Look, Elves Say: read a string of digits aloud, so that `3 11` becomes `13 21` (one 3, two 1s). How long is it
//! after 40 such steps (part 1), and after 50 (part 2)?
//!
//! The string grows to millions of digits, but John Conway found that it falls into pieces that never affect each
//! other again, and that only about a hundred kinds of piece last. So it is enough to work out once what each kind turns
//! into, and to count how many there are of each. The kinds are found as they come up, so any seed will do.
//!
//! Two neighbours affect each other only if a run crosses from one to the other. The left one's last digit never
//! changes. So they stay apart if the right one never starts with that digit, which its first few digits can show:
//!
//! ```text
//! 2|13211   2|11131221   2|3113112211   2|13211321..   2|11131221..   and round again, never with a 2
//! ```
//!
//! A run of ten or more is counted in decimal.

mod inputs;
mod plain;

use aoc_core::limit;
use aoc_core::prelude::*;
use rustc_hash::FxHashMap;

/// How many digits are followed to prove a split. Too few would only miss some splits.
const FOLLOWED: usize = 12;
/// Soon after this, the length passes 128 bits.
const MOST_STEPS: usize = 300;
const MOST_DIGITS: usize = 500_000;

#[input]
fn seed(text: &str) -> Result<&str> {
    parse!(text, word_of("0-9"))
}

#[day(10, part = 1, answer = 252594, with(steps = 40))]
#[example(answer = 383192)]
#[day(10, part = 2, answer = 3579328, with(steps = 50))]
#[example(text = "3", answer = 6, with(steps = 4))]
fn length(seed: &str, steps: usize) -> Result<u128> {
    limit(steps, MOST_STEPS, "steps")?;
    let mut kinds = Kinds::default();
    kinds.number(seed.as_bytes());
    // For each kind, the kinds of the pieces that it turns into.
    let mut products: Vec<Vec<usize>> = Vec::new();
    let mut counts: Vec<u128> = vec![1];
    for _ in 0..steps {
        for new in products.len()..counts.len() {
            limit(kinds.digits, MOST_DIGITS, "digits in different pieces")?;
            let said = say(&kinds.pieces[new]);
            products.push(split(&said).into_iter().map(|piece| kinds.number(piece)).collect());
        }
        let mut next = vec![0; kinds.pieces.len()];
        for (count, made) in counts.iter().zip(&products) {
            for &kind in made {
                next[kind] += count;
            }
        }
        counts = next;
    }
    Ok(counts.iter().zip(&kinds.pieces).map(|(count, piece)| count * piece.len() as u128).sum())
}

/// The different pieces that have come up.
#[derive(Default)]
struct Kinds {
    pieces: Vec<Vec<u8>>,
    numbers: FxHashMap<Vec<u8>, usize>,
    digits: usize,
}

impl Kinds {
    fn number(&mut self, piece: &[u8]) -> usize {
        *self.numbers.entry(piece.to_vec()).or_insert_with(|| {
            self.digits += piece.len();
            self.pieces.push(piece.to_vec());
            self.pieces.len() - 1
        })
    }
}

fn say(digits: &[u8]) -> Vec<u8> {
    let mut said = Vec::with_capacity(2 * digits.len());
    for run in digits.chunk_by(|a, b| a == b) {
        match run.len() {
            short @ ..10 => said.push(b'0' + short as u8),
            long => said.extend(long.to_string().bytes()),
        }
        said.push(run[0]);
    }
    said
}

fn split(digits: &[u8]) -> Vec<&[u8]> {
    let mut pieces = Vec::new();
    let mut start = 0;
    for end in 1..=digits.len() {
        if end == digits.len() || never_starts_with(&digits[end..], digits[end - 1]) {
            pieces.push(&digits[start..end]);
            start = end;
        }
    }
    pieces
}

/// Whether it is certain that `digits` does not start with `digit`, now or after any number of steps.
fn never_starts_with(digits: &[u8], digit: u8) -> bool {
    let mut front = Front::of(digits, true);
    let mut seen = Vec::new();
    while front.digits.first().is_some_and(|&first| first != digit) {
        if seen.contains(&front) {
            return true;
        }
        let next = front.next();
        seen.push(front);
        front = next;
    }
    false
}

/// What is known of the start of a string.
#[derive(PartialEq)]
struct Front {
    digits: Vec<u8>,
    is_whole: bool,
}

impl Front {
    fn of(digits: &[u8], is_whole: bool) -> Self {
        let kept = digits.len().min(FOLLOWED);
        Self { digits: digits[..kept].to_vec(), is_whole: is_whole && kept == digits.len() }
    }

    fn next(&self) -> Self {
        let mut known = &self.digits[..];
        if !self.is_whole {
            // The last run may go on out of sight.
            let last_run = known.chunk_by(|a, b| a == b).next_back().unwrap_or_default();
            known = &known[..known.len() - last_run.len()];
        }
        Self::of(&say(known), self.is_whole)
    }
}

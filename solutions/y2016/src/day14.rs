//! One-Time Pad: hash a salt followed by 0, 1, 2 and so on. An index makes a key if the first digit
//! that its hash has three times in a row comes five times in a row in one of the next 1,000 hashes.
//! Which index makes the 64th key? In part 2 each hash is hashed 2,016 times more.
//!
//! The hashes are taken once each, in order, and an index is judged when the last of its 1,000 has
//! come. All that need be known then is where each digit last came five times in a row.
//!
//! Part 2 is some 45 million hashes, which [`aoc_common::md5`] takes in vector lanes and on all threads.

mod inputs;

use aoc_common::md5::{self, Digest};
use aoc_core::prelude::*;

const KEYS: usize = 64;
const LOOK_AHEAD: usize = 1000;
/// Over ten times what a salt usually needs.
const MOST_INDEXES: u64 = 300_000;

#[input]
fn salt(text: &str) -> Result<&str> {
    parse!(text, word)
}

#[day(14, part = 1, answer = 27254, with(stretches = 0))]
#[example(answer = 36405)]
#[day(14, part = 2, answer = 31524, with(stretches = 2016))]
#[example(answer = 21266)]
fn index_of_last_key(salt: &str, stretches: u16) -> Result<usize> {
    let mut triples = Vec::new();
    let mut latest_five = [0; 16];
    let mut keys = 0;
    let hashes = md5::stretched(salt.as_bytes(), 0..MOST_INDEXES, stretches.into());
    for (newest, (_, hash)) in hashes.enumerate() {
        triples.push(runs(hash, 3).next());
        for digit in runs(hash, 5) {
            latest_five[digit] = newest;
        }
        let Some(judged) = newest.checked_sub(LOOK_AHEAD) else { continue };
        if triples[judged].is_some_and(|digit| latest_five[digit] > judged) {
            keys += 1;
            if keys == KEYS {
                return Ok(judged);
            }
        }
    }
    Err(Error::over_limit(format!("the keys pass the limit of {MOST_INDEXES} indexes")))
}

/// The digits that come `length` times in a row, from left to right.
fn runs(hash: Digest, length: usize) -> impl Iterator<Item = usize> {
    hash.run_starts(length).map(move |place| usize::from(hash.digit(place)))
}

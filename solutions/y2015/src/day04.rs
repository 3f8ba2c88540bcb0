//! The Ideal Stocking Stuffer: find the least positive number that, written after a key, gives an MD5 hash that starts
//! with five hexadecimal zeros (part 1), and with six (part 2).
//!
//! MD5 allows no shortcut, so the time goes into millions of hashes, which [`aoc_common::md5`] takes in vector lanes
//! and on all threads. A hash with six zeros has five too, so one search serves both parts.

mod inputs;

use aoc_common::md5;
use aoc_core::prelude::*;

/// One hash in 17 million has six zeros, so fewer than one key in 10^12 needs more.
const MOST_HASHES: u64 = 500_000_000;

#[input]
fn key(text: &str) -> Result<&str> {
    parse!(text, word)
}

#[day(4, answer = (2380498, 5369404))]
#[example(answer = (2924722, 15045981))]
fn coins(key: &str) -> Result<(u64, u64)> {
    let mut first_with_five = None;
    for (number, hash) in md5::with_zeros(key.as_bytes(), 5, 1..MOST_HASHES) {
        let with_five = *first_with_five.get_or_insert(number);
        if hash.leading_zeros() >= 6 {
            return Ok((with_five, number));
        }
    }
    Err(Error::over_limit(format!("the search passes the limit of {MOST_HASHES} hashes")))
}

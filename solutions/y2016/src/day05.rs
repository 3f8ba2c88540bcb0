//! How About a Nice Game of Chess?: hash the door's ID followed by 0, 1, 2 and so on, and keep the
//! hashes that start with five zeros. The sixth digits of the first eight are one password (part 1).
//! In the other, the sixth digit is a position, which the seventh fills if it is empty (part 2).
//!
//! MD5 allows no shortcut, and one hash in a million is kept. So the time goes into some 25 million
//! hashes, which [`aoc_common::md5`] takes in vector lanes and on all threads.

mod inputs;

use aoc_common::md5;
use aoc_core::prelude::*;

const ZEROS: u32 = 5;
const LENGTH: usize = 8;
/// Fewer than one ID in 10^12 needs more.
const MOST_HASHES: u64 = 500_000_000;

#[input]
fn door(text: &str) -> Result<&str> {
    parse!(text, word)
}

#[day(5, answer = ("77dfa236", "bf862c7d"))]
#[example(answer = ("e876aba2", "497945a8"))]
fn passwords(door: &str) -> Result<(String, String)> {
    let mut in_order = Vec::new();
    let mut by_position = [None; LENGTH];
    for (_, hash) in md5::with_zeros(door.as_bytes(), ZEROS, 0..MOST_HASHES) {
        let sixth = hash.digit(5);
        in_order.push(sixth);
        if let Some(slot) = by_position.get_mut(usize::from(sixth)) {
            slot.get_or_insert(hash.digit(6));
        }
        // Filling every position takes at least eight hashes, so the first password is whole too.
        if let Some(digits) = by_position.into_iter().collect::<Option<Vec<u8>>>() {
            return Ok((spelled(&in_order[..LENGTH]), spelled(&digits)));
        }
    }
    Err(Error::over_limit(format!("the passwords pass the limit of {MOST_HASHES} hashes")))
}

fn spelled(digits: &[u8]) -> String {
    digits.iter().map(|digit| format!("{digit:x}")).collect()
}

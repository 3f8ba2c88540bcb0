//! Inverse Captcha. The digits stand in a ring. Add up those that match the next one, or in part 2 the one
//! halfway round. A ring of an odd length has no such digit, and so no part 2.
//!
//! Walk the ring twice side by side, with one walk some way ahead.

mod inputs;

use aoc_core::prelude::*;

#[input]
fn digits(text: &str) -> Result<Vec<u8>> {
    parse!(text, many1(digit))
}

#[day(1, part = 1, answer = 1132)]
#[example(answer = 15)]
fn match_next(digits: &[u8]) -> u64 {
    matching_sum(digits, 1)
}

#[day(1, part = 2, answer = 1026)]
#[example(answer = 22)]
fn match_opposite(digits: &[u8]) -> Result<u64> {
    ensure!(digits.len().is_multiple_of(2), "an odd number of digits has no halfway point");
    Ok(matching_sum(digits, digits.len() / 2))
}

fn matching_sum(digits: &[u8], distance: usize) -> u64 {
    let ahead = digits.iter().cycle().skip(distance);
    let matches = digits.iter().zip(ahead).filter(|(digit, other)| digit == other);
    matches.map(|(&digit, _)| u64::from(digit)).sum()
}

//! Secure Container: count the six-digit numbers in a range whose digits never fall, and that repeat a digit.
//!
//! Only 3,003 such numbers never fall, so they are made directly, and the rest are never looked at.

use std::ops::RangeInclusive;

use aoc_core::prelude::*;

mod inputs;
mod plain;

type Password = [u32; 6];

#[input]
fn range(text: &str) -> Result<RangeInclusive<u32>> {
    parse!(text, "{low:u32}-{high:u32}" => {
        ensure!(low <= high, "this range runs backwards");
        low..=high
    })
}

/// The next password whose digits never fall: after 135999 comes 136666.
fn next(password: &Password) -> Option<Password> {
    let place = password.iter().rposition(|&digit| digit < 9)?;
    let mut next = *password;
    next[place..].fill(password[place] + 1);
    Some(next)
}

/// `is_pair` says whether a run of so many equal digits will do.
#[day(4, part = 1, answer = 2437, with(is_pair = |run| run >= 2))]
#[example(answer = 12)]
#[day(4, part = 2, answer = 1747, with(is_pair = |run| run == 2))]
#[example(answer = 12)]
fn passwords(range: &RangeInclusive<u32>, is_pair: fn(usize) -> bool) -> usize {
    let value = |password: &Password| password.iter().fold(0, |value, digit| 10 * value + digit);
    std::iter::successors(Some([1; 6]), next)
        .filter(|password| range.contains(&value(password)))
        .filter(|password| password.chunk_by(|a, b| a == b).any(|run| is_pair(run.len())))
        .count()
}

//! Dragon Checksum: data grows by adding a 0 and then itself, reversed and inverted, until it fills
//! a disk. Then pairs of digits are replaced, by 1 if they match and else by 0, until an odd number
//! are left. What is that checksum, for a small disk (part 1) and a large one (part 2)?
//!
//! Each digit of the checksum stands for one chunk of the disk, whose size is a power of two, and
//! is 1 if the chunk has an even number of ones. Those can be counted without making the data.
//! Take a prefix that reaches `m` digits into the mirrored half:
//!
//! ```text
//! 1 0 0 1 1   0   0 0 | 1 1 0
//!       ^^^       ^^^    m = 2
//! ```
//!
//! Those `m` digits are the inverses of the `m` before the middle, so together they have exactly
//! `m` ones. What is left is a prefix of the first half, and is counted in the same way.
//!
//! A state that is longer than the disk is cut to fit. A checksum has at most a million digits.

mod inputs;
mod plain;

use aoc_core::limit;
use aoc_core::prelude::*;

const MOST_DIGITS: usize = 1_000_000;

#[input]
fn state(text: &str) -> Result<&str> {
    parse!(text, word_of("01"))
}

#[day(16, part = 1, answer = "10110101110111101", with(length = 272))]
#[example(answer = "00001000101000001")]
#[day(16, part = 2, answer = "10011111010010111", with(length = 35_651_584))]
#[example(answer = "000010001", with(length = 2304))]
fn checksum(state: &str, length: usize) -> Result<String> {
    ensure!(length > 0 && length.is_multiple_of(2), "a disk of {length} digits has no checksum");
    let chunk = 1 << length.trailing_zeros();
    let digits = length / chunk;
    limit(digits, MOST_DIGITS, "digits in the checksum")?;

    let mut ones_in_state = vec![0];
    for (place, digit) in state.bytes().enumerate() {
        ones_in_state.push(ones_in_state[place] + usize::from(digit - b'0'));
    }
    let ones_before = |index: usize| ones_in_prefix(&ones_in_state, index * chunk);
    let digit =
        |index| if (ones_before(index + 1) - ones_before(index)) % 2 == 0 { '1' } else { '0' };
    Ok((0..digits).map(digit).collect())
}

/// How many of the first `prefix` digits are ones, given that count for each prefix of the state.
fn ones_in_prefix(ones_in_state: &[usize], prefix: usize) -> usize {
    if let Some(&ones) = ones_in_state.get(prefix) {
        return ones;
    }
    // The longest that the data ever is while it is still shorter than the prefix.
    let mut half = ones_in_state.len() - 1;
    while 2 * half + 1 < prefix {
        half = 2 * half + 1;
    }
    let mirrored = prefix - half - 1;
    mirrored + ones_in_prefix(ones_in_state, half - mirrored)
}

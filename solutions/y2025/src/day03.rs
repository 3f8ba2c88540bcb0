//! Lobby. Each line is a bank of batteries, a digit each. Turn on 2 of them, or 12 in part 2, so that they
//! read as the largest number, and add up those numbers.
//!
//! An earlier digit outweighs all later ones, so choose greedily: take the largest battery that leaves enough
//! behind it. Of several, take the first, as that leaves the most to choose from. To turn on three of `3818295`:
//!
//! ```text
//! [38182]95    two must stay behind: take the first 8
//!   [1829]5    one must stay behind: take the 9
//!       [5]    895
//! ```

mod inputs;
mod plain;

use aoc_core::prelude::*;

#[input]
fn banks(text: &str) -> Result<Vec<&str>> {
    parse!(text, lines(word_of("1-9")))
}

#[day(3, part = 1, answer = 13370, with(batteries = 2))]
#[example(answer = 254)]
#[day(3, part = 2, answer = 134994963309661, with(batteries = 12))]
#[example(answer = 1754300375952)]
fn total_joltage(banks: &[&str], batteries: usize) -> Result<u64> {
    let mut total = 0;
    for bank in banks {
        if bank.len() < batteries {
            return Err(Error::at(bank, format!("this bank has fewer than {batteries} batteries")));
        }
        total += largest_joltage(bank.as_bytes(), batteries);
    }
    Ok(total)
}

fn largest_joltage(mut bank: &[u8], batteries: usize) -> u64 {
    let mut joltage = 0;
    for still_needed in (0..batteries).rev() {
        let choices = &bank[..bank.len() - still_needed];
        let best = choices.iter().copied().fold(b'0', u8::max);
        let skipped = choices.iter().take_while(|&&battery| battery != best).count();
        joltage = 10 * joltage + u64::from(best - b'0');
        bank = &bank[skipped + 1..];
    }
    joltage
}

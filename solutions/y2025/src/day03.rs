//! Lobby: an earlier digit outweighs all later ones. So take the first of the largest batteries that
//! leave enough behind them, and choose the rest from there on in the same way.

mod reference;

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
    let joltages = banks.iter().map(|bank| largest_joltage(bank.as_bytes(), batteries));
    Ok(joltages.sum::<Option<_>>().ok_or(format!("a bank has fewer than {batteries} batteries"))?)
}

fn largest_joltage(mut bank: &[u8], batteries: usize) -> Option<u64> {
    let mut joltage = 0;
    for still_needed in (0..batteries).rev() {
        let choices = &bank[..bank.len().checked_sub(still_needed)?];
        let best = choices.iter().copied().max()?;
        bank = &bank[choices.iter().position(|&battery| battery == best)? + 1..];
        joltage = 10 * joltage + u64::from(best - b'0');
    }
    Some(joltage)
}

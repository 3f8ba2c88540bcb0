//! Password Philosophy: count the passwords that keep their policy. Its two numbers say how often
//! the letter may occur (part 1), or are two positions, just one of which must hold it (part 2).
//!
//! A position past the end of the password holds no letter.

mod inputs;

use aoc_core::prelude::*;

struct Entry<'a> {
    low: usize,
    high: usize,
    letter: u8,
    password: &'a [u8],
}

#[input]
fn entries(text: &str) -> Result<Vec<Entry<'_>>> {
    parse!(
        text,
        lines("{low}-{high} {letter:[a-z]}: {password:[a-z]+}" => {
            ensure!(low <= high, "this policy's numbers run backwards");
            Entry { low, high, letter, password: password.as_bytes() }
        })
    )
}

#[day(2, part = 1, answer = 381)]
#[example(answer = 3)]
fn valid_by_count(entries: &[Entry]) -> usize {
    let is_valid = |entry: &&Entry| {
        let count = entry.password.iter().filter(|&&letter| letter == entry.letter).count();
        (entry.low..=entry.high).contains(&count)
    };
    entries.iter().filter(is_valid).count()
}

#[day(2, part = 2, answer = 335)]
#[example(answer = 2)]
fn valid_by_position(entries: &[Entry]) -> Result<usize> {
    ensure!(entries.iter().all(|entry| entry.low > 0), "there is no position 0");
    let is_valid = |entry: &&Entry| {
        let holds = |position: usize| entry.password.get(position - 1) == Some(&entry.letter);
        holds(entry.low) != holds(entry.high)
    };
    Ok(entries.iter().filter(is_valid).count())
}

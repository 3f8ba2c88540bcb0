//! A Maze of Twisty Trampolines, All Alike. Each line is a jump, by so many lines. After a jump its offset
//! grows by 1, but in part 2 an offset of three or more shrinks by 1. Count the jumps until one leaves the list,
//! at either end.
//!
//! Just following the jumps is enough, as `plain` does for part 2. That part takes some 25 million of them, and
//! `aoc_common::jumps` explains how to take most of those several at a time.

mod inputs;
mod plain;

use aoc_core::limit;
use aoc_core::prelude::*;

const MOST_JUMPS: u64 = 300_000_000;

#[input]
fn offsets(text: &str) -> Result<Vec<i64>> {
    parse!(text, lines(i64))
}

#[day(5, part = 1, answer = 361519)]
#[example(answer = 19)]
fn growing(mut offsets: Vec<i64>) -> Result<u64> {
    let mut line = 0;
    let mut jumps = 0;
    while let Some(offset) = usize::try_from(line).ok().and_then(|line| offsets.get_mut(line)) {
        line += *offset;
        *offset += 1;
        jumps += 1;
        limit(jumps, MOST_JUMPS, "jumps")?;
    }
    Ok(jumps)
}

#[day(5, part = 2, answer = 25740386)]
#[example(answer = 17)]
fn settling(offsets: &[i64]) -> Result<u64> {
    aoc_common::jumps::count_settling(offsets)
}

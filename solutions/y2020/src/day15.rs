//! Rambunctious Recitation: after the starting numbers, each turn says how long ago the last number
//! was spoken before, or 0 if it was new. What is said in turn 2,020 (part 1) and 30 million (part 2)?
//!
//! This is Van Eck's sequence, for which no shortcut is known. The game is played in full, with a
//! table of the turn in which each number was last spoken. Nearly all the time goes in waiting for
//! memory, and [`aoc_common::memory_game`] explains how it waits less.
//!
//! Starting numbers may repeat.

mod inputs;
mod plain;

use aoc_common::memory_game::spoken_in_turn;
use aoc_core::limit;
use aoc_core::prelude::*;

const MOST_TURNS: u32 = 50_000_000;

#[input]
fn starting_numbers(text: &str) -> Result<Vec<u32>> {
    parse!(text, list1(u32, ","))
}

#[day(15, part = 1, answer = 603, with(turns = 2020))]
#[example(answer = 4)]
#[day(15, part = 2, answer = 52306, with(turns = 30_000_000))]
#[example(answer = 5, with(turns = 100_000))]
fn last_spoken(start: &[u32], turns: u32) -> Result<u32> {
    ensure!(turns > 0, "there is no turn 0");
    limit(turns, MOST_TURNS, "turns")?;
    Ok(spoken_in_turn(start, turns))
}

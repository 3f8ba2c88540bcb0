//! Dueling Generators. Two generators each multiply their value by a factor, modulo 2³¹ − 1. A judge counts the
//! pairs of values whose lowest 16 bits match. In part 2 generator A only hands over multiples of 4, and B
//! multiples of 8.
//!
//! There is no way round making all the values, and `plain` does so in a few lines. But they need not be made
//! one after another: a thousand steps are one multiplication, by the factor to the power of 1,000.
//! `aoc_common::duel` uses that to make them in batches, with vector instructions and threads.

mod inputs;
mod plain;

use aoc_common::duel::{self, Generator};
use aoc_core::limit;
use aoc_core::prelude::*;

const FACTOR_A: u32 = 16807;
const FACTOR_B: u32 = 48271;
const MOST_PAIRS: usize = 400_000_000;

#[input]
fn starts(text: &str) -> Result<(u64, u64)> {
    parse!(text, ("Generator A starts with {}", "Generator B starts with {}"))
}

#[day(15, part = 1, answer = 623, with(pairs = 40_000_000))]
#[example(answer = 11, with(pairs = 1_000_000))]
fn all_values(&(a, b): &(u64, u64), pairs: usize) -> Result<usize> {
    limit(pairs, MOST_PAIRS, "pairs")?;
    Ok(duel::matches(Generator::new(a, FACTOR_A), Generator::new(b, FACTOR_B), pairs))
}

#[day(15, part = 2, answer = 296, with(pairs = 5_000_000))]
#[example(answer = 9, with(pairs = 100_000))]
fn picked_values(&(a, b): &(u64, u64), pairs: usize) -> Result<usize> {
    limit(pairs, MOST_PAIRS / 4, "pairs")?;
    let a = Generator::new(a, FACTOR_A).multiples_of(4);
    let b = Generator::new(b, FACTOR_B).multiples_of(8);
    Ok(duel::picky_matches(a, b, pairs))
}

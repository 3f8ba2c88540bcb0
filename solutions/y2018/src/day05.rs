//! Alchemical Reduction. In a polymer, a letter next to its own capital vanishes with it. Part 1 is the length that is
//! left. Part 2 is the least length that can be had by first taking out one letter, in both cases.
//!
//! Keep what has survived so far on a stack: a new unit can react only with its top. The order of the reactions does
//! not matter, and taking out a letter never stops a pair of others from reacting. So part 2 can start from what part 1
//! leaves, which is much shorter.

mod inputs;
mod plain;

use aoc_core::prelude::*;

/// The one bit in which a letter and its capital differ.
const CASE: u8 = b'a' ^ b'A';

#[input]
fn reacted_polymer(text: &str) -> Result<Vec<u8>> {
    let polymer = parse!(text, letters)?;
    Ok(react(polymer.bytes()))
}

fn react(units: impl Iterator<Item = u8>) -> Vec<u8> {
    let mut survivors = Vec::new();
    for unit in units {
        if survivors.last() == Some(&(unit ^ CASE)) {
            survivors.pop();
        } else {
            survivors.push(unit);
        }
    }
    survivors
}

#[day(5, part = 1, answer = 8886)]
#[example(answer = 12)]
fn length(polymer: &[u8]) -> usize {
    polymer.len()
}

#[day(5, part = 2, answer = 4890)]
#[example(answer = 2)]
fn shortest(polymer: &[u8]) -> Option<usize> {
    let length_without = |letter: u8| {
        let others = polymer.iter().copied().filter(|unit| unit | CASE != letter);
        react(others).len()
    };
    (b'a'..=b'z').map(length_without).min()
}

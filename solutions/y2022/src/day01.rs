//! Calorie Counting: each block of lines lists the food that one elf carries. How many calories
//! does the best stocked elf have, and how many do the best three have together?
//!
//! Only an elf's total matters, so each block is added up as it is read.

mod inputs;
mod plain;

use aoc_core::prelude::*;
use itertools::Itertools;

#[input]
fn totals(text: &str) -> Result<Vec<u128>> {
    parse!(text, sections(elf),
        elf = "{foods:foods}" => foods.into_iter().map(u128::from).sum(),
        foods = lines(u64))
}

#[day(1, part = 1, answer = 65163, with(elves = 1))]
#[example(answer = 1200)]
#[day(1, part = 2, answer = 190994, with(elves = 3))]
#[example(answer = 2975)]
fn most_calories(totals: &[u128], elves: usize) -> Result<u128> {
    ensure!(elves <= totals.len(), "there is no top {elves} among {} elves", totals.len());
    Ok(totals.iter().k_largest(elves).sum())
}

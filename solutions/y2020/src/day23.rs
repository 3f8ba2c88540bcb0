//! Crab Cups: in each move the three cups after the current one go behind the cup with the next lower
//! label. Which cups follow cup 1 after 100 moves (part 1), and after ten million moves with a million
//! cups (part 2)?
//!
//! The circle is a linked list in a table, which holds for each label the label after it. So no cup is
//! searched for or shifted, and a move changes three entries. Nearly all the time goes in waiting for
//! memory, and [`aoc_common::cups`] explains how it waits less.
//!
//! The labels run from 1 up, and there are five to nine of them.

mod inputs;
mod plain;

use aoc_common::cups::cups_after_one;
use aoc_core::limit;
use aoc_core::prelude::*;
use itertools::Itertools;

/// The current cup, the three that are picked up, and a destination.
const FEWEST_CUPS: usize = 5;
const MOST_CUPS: u32 = 2_000_000;
const MOST_MOVES: u32 = 20_000_000;

#[input]
fn labels(text: &str) -> Result<Vec<u32>> {
    let labels = Vec::from_iter(parse!(text, many1(digit))?.into_iter().map(u32::from));
    let count = labels.len();
    ensure!(count >= FEWEST_CUPS, "a move needs {FEWEST_CUPS} cups");
    let is_complete = labels.iter().copied().sorted().eq(1..=count as u32);
    ensure!(is_complete, "the cups must have the labels 1 to {count}, once each");
    Ok(labels)
}

#[day(23, part = 1, answer = 63978254, with(moves = 100))]
#[example(answer = 96843527)]
fn order_after_one(labels: &[u32], moves: u32) -> Result<String> {
    limit(moves, MOST_MOVES, "moves")?;
    Ok(cups_after_one(labels, moves, labels.len() - 1).iter().join(""))
}

#[day(23, part = 2, answer = 241506818532, with(cups = 1_000_000, moves = 10_000_000))]
#[example(answer = 540106, with(cups = 2000, moves = 20_000))]
fn two_after_one(labels: &[u32], cups: u32, moves: u32) -> Result<u64> {
    limit(cups, MOST_CUPS, "cups")?;
    limit(moves, MOST_MOVES, "moves")?;
    let circle = Vec::from_iter(labels.iter().copied().chain(labels.len() as u32 + 1..=cups));
    Ok(cups_after_one(&circle, moves, 2).into_iter().map(u64::from).product())
}

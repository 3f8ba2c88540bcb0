//! Knot Hash. Each length reverses that many marks of a ring, and moves the place where the next one starts.
//! Part 1 does so once for each number in the input, and multiplies the first two marks. Part 2 takes the
//! input's characters as the lengths, and makes a hash of 64 such rounds.
//!
//! Day 14 needs the hash too, so both are in `aoc_common::knot`.

mod inputs;
mod plain;

use aoc_common::knot;
use aoc_core::limit;
use aoc_core::prelude::*;

/// The lengths, times the marks that each may move.
const MOST_MOVED: usize = 2_000_000_000;
const MOST_MARKS: usize = 10_000_000;
const MOST_CHARACTERS: usize = 200_000;

struct Lengths<'a> {
    numbers: Vec<usize>,
    /// Without the white space around it.
    text: &'a str,
}

#[input]
fn lengths(text: &str) -> Result<Lengths<'_>> {
    let numbers = parse!(text, list1(usize, ","))?;
    Ok(Lengths { numbers, text: text.trim() })
}

#[day(10, part = 1, answer = 20592, with(size = 256))]
#[example(answer = 66, with(size = 12))]
fn one_round(lengths: &Lengths, size: usize) -> Result<usize> {
    ensure!(size >= 2, "the ring needs two marks");
    limit(size, MOST_MARKS, "marks")?;
    limit(size * lengths.numbers.len(), MOST_MOVED, "marks times lengths")?;
    if let Some(length) = lengths.numbers.iter().find(|&&length| length > size) {
        bail!("the length {length} is longer than the ring of {size}");
    }
    let mut ring: Vec<usize> = (0..size).collect();
    knot::tie(&mut ring, &lengths.numbers, 1);
    Ok(ring[0] * ring[1])
}

#[day(10, part = 2, answer = "e6659b2b33e3ace35271f8ed4982e8b9")]
#[example(answer = "526777271aaf63d931f8f04ed2b03b44")]
fn hash(lengths: &Lengths) -> Result<String> {
    limit(lengths.text.len(), MOST_CHARACTERS, "characters")?;
    Ok(format!("{:032x}", knot::hash(lengths.text.as_bytes())))
}

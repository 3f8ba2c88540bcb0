//! Spinlock. A ring starts with just 0. Again and again, step forward so many times, and insert the next number
//! after that place. Part 1 asks what follows 2017 once it is in. Part 2 asks what follows 0 after 50 million.
//!
//! Part 1 builds the ring. Part 2 has no need to: nothing is ever put in front of the 0, so it stays at place 0,
//! and the answer is the last number that goes to place 1. For that, only the current place matters.
//!
//! And a number can only land there just after the lock has gone round the end. So all the insertions up to the
//! end are skipped in one go, which leaves a few thousand to look at.

mod inputs;
mod plain;

use aoc_core::prelude::*;

const SHORT_RUN: u64 = 2017;
const LONG_RUN: u64 = 50_000_000;

#[input]
fn stride(text: &str) -> Result<u64> {
    parse!(text, u64)
}

#[day(17, part = 1, answer = 1414)]
#[example(answer = 1063)]
fn after_last(stride: u64) -> u64 {
    let mut ring = vec![0];
    let mut place = 0;
    // Before each number goes in, the ring is as long as that number.
    for number in 1..=SHORT_RUN {
        place = (place + stride) % number + 1;
        ring.insert(place as usize, number);
    }
    ring[(place as usize + 1) % ring.len()]
}

#[day(17, part = 2, answer = 45226126)]
#[example(answer = 4333202)]
fn after_zero(stride: u64) -> u64 {
    let mut after_zero = 1;
    let mut place = 0;
    let mut number = 1;
    // A lock that takes no steps never comes round.
    while number <= LONG_RUN && stride > 0 {
        place = (place + stride) % number + 1;
        if place == 1 {
            after_zero = number;
        }
        // Each insertion moves the lock on by the stride plus one, and the end by one.
        let skipped = (number - place) / stride;
        place += skipped * (stride + 1);
        number += skipped + 1;
    }
    after_zero
}

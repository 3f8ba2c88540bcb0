use aoc_core::prelude::*;

mod empty {}

#[day(2, part = 1, year = 2025, input = empty)]
fn from_nowhere(text: &str) -> usize {
    text.len()
}

fn main() {}

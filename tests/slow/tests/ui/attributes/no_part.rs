use aoc_core::prelude::*;

#[day(1, year = 2030)]
fn length(text: &str) -> usize {
    text.len()
}

fn main() {}

use aoc_core::prelude::*;

#[example(answer = 2)]
#[day(1, part = 1, year = 2030)]
fn length(text: &str) -> usize {
    text.len()
}

fn main() {}

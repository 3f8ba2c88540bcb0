use aoc_core::prelude::*;

#[day(1, part = 1)]
fn length(text: &str) -> usize {
    text.len()
}

fn main() {}

use aoc_core::prelude::*;

#[day(part = 1)]
fn length(text: &str) -> usize {
    text.len()
}

fn main() {}

use aoc_core::prelude::*;

#[day(1, part = 1, year = 2030, variant = "plain", answer = 2)]
fn length(text: &str) -> usize {
    text.len()
}

fn main() {}

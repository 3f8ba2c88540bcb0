use aoc_core::prelude::*;

#[day(1, part = 1, year = 2025, input = "raw")]
fn quoted(text: &str) -> usize {
    text.len()
}

#[day(3, part = 1, year = 2025)]
#[example(text = "a", indented = "b", answer = 1)]
fn two_texts(text: &str) -> usize {
    text.len()
}

fn main() {}

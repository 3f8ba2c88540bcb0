use aoc_core::prelude::*;

// Only aoc.toml gives this day a year.
#[day(3, part = 1)]
#[example(text = "owl", answer = 3)]
fn letters(text: &str) -> usize {
    text.len()
}

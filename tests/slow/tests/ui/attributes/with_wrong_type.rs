use aoc_core::prelude::*;

#[day(1, part = 1, year = 2030, with(times = "two"))]
fn repeated(text: &str, times: usize) -> usize {
    text.len() * times
}

fn main() {}

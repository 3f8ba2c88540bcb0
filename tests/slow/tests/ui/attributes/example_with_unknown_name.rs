use aoc_core::prelude::*;

#[day(1, part = 1, year = 2030, with(times = 2))]
#[example(answer = 2, with(tims = 3))]
fn repeated(text: &str, times: usize) -> usize {
    text.len() * times
}

fn main() {}

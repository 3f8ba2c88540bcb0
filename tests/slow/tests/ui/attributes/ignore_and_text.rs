use aoc_core::prelude::*;

#[day(1, part = 1, year = 2030)]
#[ignore("slow")]
fn slow(text: &str) -> usize {
    text.len()
}

#[day(2, part = 1, year = 2030)]
#[example(text = 12, answer = 2)]
fn length(text: &str) -> usize {
    text.len()
}

fn main() {}

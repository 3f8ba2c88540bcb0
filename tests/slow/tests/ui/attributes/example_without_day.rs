use aoc_core::prelude::*;

#[example(answer = 2)]
fn length(text: &str) -> usize {
    text.len()
}

fn main() {}

use aoc_core::prelude::*;

#[input]
fn numbers(text: &str) -> Result<Vec<u32>> {
    parse!(text, lines(u32))
}

#[input]
fn words(text: &str) -> Result<Vec<&str>> {
    parse!(text, lines(word))
}

fn main() {}

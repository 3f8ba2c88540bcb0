use aoc_core::prelude::*;

#[day(1, part = 1, year = 2030)]
fn lengths(text: &str) -> Vec<usize> {
    text.lines().map(str::len).collect()
}

fn main() {}

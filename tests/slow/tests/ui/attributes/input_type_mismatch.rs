use aoc_core::prelude::*;

#[input]
fn numbers(text: &str) -> Result<Vec<u32>> {
    parse!(text, lines(u32))
}

#[day(1, part = 1, year = 2030)]
fn total(numbers: &[i64]) -> i64 {
    numbers.iter().sum()
}

fn main() {}

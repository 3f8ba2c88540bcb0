use aoc_core::prelude::*;

#[day(1, part = 1, year = 2030)]
fn total(numbers: &[i64]) -> i64 {
    numbers.iter().sum()
}

fn main() {}

use aoc_core::prelude::*;

#[input]
fn numbers(text: &str) -> Vec<u8> {
    let x = ;
    text.bytes().collect()
}

#[day(1, part = 1, year = 2025)]
fn count(numbers: &Vec<u8>) -> usize {
    numbers.len()
}

fn main() {}

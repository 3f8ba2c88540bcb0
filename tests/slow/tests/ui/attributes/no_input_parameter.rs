use aoc_core::prelude::*;

#[day(1, part = 1, year = 2030)]
fn seven() -> u8 {
    7
}

fn main() {}

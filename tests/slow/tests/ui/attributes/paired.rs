use aoc_core::prelude::*;

#[day(1, year = 2025, answer = 7)]
fn one_answer(_: &str) -> (u8, u8) {
    (1, 2)
}

#[day(2, year = 2025, answer = (1, 1 + 1))]
fn no_literal(_: &str) -> (u8, u8) {
    (1, 2)
}

#[day(3, year = 2025)]
#[example(answer = (_, _))]
fn nothing_recorded(_: &str) -> (u8, u8) {
    (1, 2)
}

#[day(4, year = 2025)]
#[day(4, part = 2, year = 2025)]
fn twice(_: &str) -> (u8, u8) {
    (1, 2)
}

#[day(5, part = 1, year = 2025, answer = (1, 2))]
fn one_part(_: &str) -> u8 {
    1
}

fn main() {}

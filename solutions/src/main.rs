//! The `aoc` command, with our solvers.

mod y2021;
mod y2022;
mod y2024;

fn main() {}

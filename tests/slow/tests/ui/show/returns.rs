use aoc_core::prelude::*;

#[show(1, year = 2025)]
fn trail(_: &str) -> Vec<Point> {
    Vec::new()
}

fn main() {}

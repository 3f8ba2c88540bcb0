use aoc_core::prelude::*;

#[show]
fn no_day(_: &str) -> Picture {
    Picture::new()
}

#[show(1, year = 2025, part = 1)]
fn has_a_part(_: &str) -> Picture {
    Picture::new()
}

#[show(1, year = 2025, name = "2 knots")]
fn badly_named(_: &str) -> Picture {
    Picture::new()
}

#[show(1, year = 2025)]
fn unfilled(_: &str, _knots: usize) -> Picture {
    Picture::new()
}

fn main() {}

use aoc_core::prelude::*;

#[generator(1, year = 2030)]
fn digit(rng: &mut Rng) -> String {
    rng.range(0..10).to_string()
}

fn main() {}

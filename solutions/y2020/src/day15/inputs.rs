use aoc_core::prelude::*;
use aoc_core::{Unusual, scaled, unusual_inputs};
use itertools::Itertools;

/// Distinct small numbers, one of which is 0.
#[generator(15, seed = 2)]
fn starting_numbers(rng: &mut Rng, scale: f64) -> String {
    let count = scaled(7, scale, rng.range(3..=6));
    let mut numbers = Vec::from_iter(0..=20.max(count * 3));
    rng.shuffle(&mut numbers[1..]);
    numbers.truncate(count);
    rng.shuffle(&mut numbers);
    numbers.iter().join(",") + "\n"
}

unusual_inputs!(
    15,
    [
        Unusual::new("5,8,2").with("turns", 2).gives(1, 8),
        Unusual::new("4000000000,1,4000000000").with("turns", 4).gives(1, 2),
        Unusual::new("1,1").gives(1, 1),
        Unusual::new("0").with("turns", 10).gives(1, 6),
        Unusual::new("0").with("turns", 4_000_000_000_u32).refused(1, "limit"),
    ]
);

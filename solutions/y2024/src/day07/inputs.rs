//! Equations, of which about a third are a little off.

use aoc_core::{Unusual, prelude::*, scaled, unusual_inputs};
use itertools::Itertools;

use super::plain::results;

/// An equation gets no more numbers once its value is this large.
const LARGE: u128 = 100_000_000_000;

#[generator(7, seed = 1)]
fn equations(rng: &mut Rng, scale: f64) -> String {
    // As in real inputs, no test value comes twice.
    let equations = std::iter::repeat_with(|| equation(rng)).unique_by(|&(value, _)| value);
    let line =
        |(value, numbers): (u128, Vec<u128>)| format!("{value}: {}\n", numbers.iter().join(" "));
    equations.take(scaled(850, scale, 1)).map(line).collect()
}

/// A test value and its numbers.
fn equation(rng: &mut Rng) -> (u128, Vec<u128>) {
    let operators = rng.range(2..=3);
    let count = rng.range(3..=12);
    let mut numbers = Vec::new();
    let mut value = 0;
    while numbers.len() < count && value < LARGE {
        let below = *rng.pick(&[10, 10, 10, 100, 100, 1000]);
        let number = rng.range(1..below);
        let operator = rng.range(0..operators);
        value = if numbers.is_empty() { number } else { results(value, number)[operator] };
        numbers.push(number);
    }
    if rng.chance(0.35) {
        value += rng.range(1..10);
    }
    (value, numbers)
}

/// An equation in which so many choices can be undone that the targets keep growing.
fn endless_choices() -> String {
    format!("{}:{}", u64::MAX, " 2 3 1".repeat(1000))
}

unusual_inputs!(
    7,
    [
        Unusual::new("6: 6\n7: 6").gives(1, 6).gives(2, 6),
        Unusual::new("3: 8 8 0 3\n50: 5 0").gives(1, 3).gives(2, 53),
        Unusual::new(format!("100:{}", " 1".repeat(80))).gives(1, 0).gives(2, 100),
        Unusual::new(endless_choices()).refused(2, "limit").slow(),
    ]
);

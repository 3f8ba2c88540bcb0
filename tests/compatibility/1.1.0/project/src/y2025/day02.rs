use aoc_core::prelude::*;

use super::day01::WeighingResult;

#[day(2, part = 1, input = super::day01)]
#[example(text = "7 8", answer = 2)]
fn parcels(weights: &WeighingResult) -> usize {
    weights.0.len()
}

#[day(2, part = 2)]
#[example(text = "7 8", answer = 3)]
fn length(text: &[u8]) -> usize {
    text.len()
}

#[show(1, input = super::day01)]
fn count(weights: &WeighingResult) -> String {
    format!("{} parcels", weights.0.len())
}

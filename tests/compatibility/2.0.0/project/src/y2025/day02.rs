use aoc_core::prelude::*;

#[input]
use super::day01;

#[day(2, part = 1, with(is_wanted = |weight| weight % 2 == 0))]
#[example(text = "7\n8\n10", answer = 8)]
fn first(weights: &[u32], is_wanted: fn(u32) -> bool) -> Result<Option<u32>> {
    ensure!(weights.len() > 1, "there is nothing to choose from");
    Ok(weights.iter().copied().find(|&weight| is_wanted(weight)))
}

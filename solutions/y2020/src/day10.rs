//! Adapter Array: adapters chain from the outlet at 0 jolts, each 1 to 3 jolts above the last, and
//! the device is 3 above the highest. Multiply the numbers of 1-jolt and 3-jolt gaps in the chain of
//! all adapters (part 1), and count the chains that reach the device (part 2).
//!
//! A chain to an adapter is a chain to one of those up to 3 jolts below it, and one more step. So
//! the counts add up from the outlet. Gaps of 2 are allowed, though real inputs have none.

mod inputs;

use aoc_core::prelude::*;

const WIDEST_GAP: u64 = 3;

/// The outlet, the adapters and the device, in rising order.
#[input]
fn joltages(text: &str) -> Result<Vec<u64>> {
    let mut joltages = parse!(text, lines(u64))?;
    joltages.push(0);
    joltages.sort_unstable();
    joltages.push(joltages[joltages.len() - 1] + WIDEST_GAP);
    for &[low, high] in joltages.array_windows() {
        ensure!(low != high, "the rating of {low} jolts occurs twice");
        ensure!(high - low <= WIDEST_GAP, "no adapter bridges the gap from {low} to {high} jolts");
    }
    Ok(joltages)
}

#[day(10, part = 1, answer = 2040)]
#[example(answer = 21)]
fn gap_product(joltages: &[u64]) -> usize {
    let gaps_of = |size| joltages.array_windows().filter(|[low, high]| high - low == size).count();
    gaps_of(1) * gaps_of(3)
}

#[day(10, part = 2, answer = 37024595836928)]
#[example(answer = 16)]
fn arrangements(joltages: &[u64]) -> u128 {
    let mut chains_to = vec![1];
    for (place, joltage) in joltages.iter().enumerate().skip(1) {
        let in_reach = (0..place).rev().take_while(|&from| joltage - joltages[from] <= WIDEST_GAP);
        chains_to.push(in_reach.map(|from| chains_to[from]).sum());
    }
    chains_to[joltages.len() - 1]
}

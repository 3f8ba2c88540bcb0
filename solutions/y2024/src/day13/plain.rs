//! Try every number of presses, which only part 1 allows.

use aoc_core::prelude::*;

use super::Machine;

#[day(13, part = 1, variant = "plain", input = super)]
fn tokens(machines: &[Machine]) -> i128 {
    machines.iter().filter_map(fewest_tokens).sum()
}

fn fewest_tokens(Machine { a, b, prize }: &Machine) -> Option<i128> {
    let mut costs = Vec::new();
    for m in 0..=100 {
        for n in 0..=100 {
            if m * a.x + n * b.x == prize.x && m * a.y + n * b.y == prize.y {
                costs.push(3 * m + n);
            }
        }
    }
    costs.into_iter().min()
}

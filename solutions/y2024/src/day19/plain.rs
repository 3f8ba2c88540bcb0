//! Try every towel at every place.

use aoc_core::prelude::*;
use itertools::Itertools;

use super::Onsen;

#[day(19, variant = "plain", input = super)]
fn designs_and_ways(onsen: &Onsen) -> (usize, u128) {
    let towels = onsen.towels.iter().copied().unique().collect_vec();
    let mut ways = onsen.designs.iter().map(|design| ways_to_make(design, &towels)).collect_vec();
    ways.retain(|&ways| ways > 0);
    (ways.len(), ways.iter().sum())
}

fn ways_to_make(design: &str, towels: &[&str]) -> u128 {
    // `ways[n]` is for the first `n` stripes.
    let mut ways = vec![1];
    for end in 1..=design.len() {
        let last_towels = towels.iter().filter(|&&towel| design[..end].ends_with(towel));
        let ways_to_here = last_towels.map(|towel| ways[end - towel.len()]).sum();
        ways.push(ways_to_here);
    }
    ways[design.len()]
}

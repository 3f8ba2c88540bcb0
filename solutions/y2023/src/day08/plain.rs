//! Moves all the ghosts step by step.

use aoc_core::limit;
use aoc_core::prelude::*;
use itertools::Itertools;

use super::Network;

const MOST_STEPS: usize = 5_000_000;

#[day(8, part = 1, variant = "plain", input = super)]
fn camel(network: &Network) -> Result<usize> {
    march(network, |name| name == "AAA", |name| name == "ZZZ", MOST_STEPS)
}

#[day(8, part = 2, variant = "plain", input = super)]
fn ghosts(network: &Network) -> Result<usize> {
    march(network, |name| name.ends_with('A'), |name| name.ends_with('Z'), MOST_STEPS)
}

pub(super) fn march(
    Network { turns, names, next }: &Network,
    is_start: fn(&str) -> bool,
    is_end: fn(&str) -> bool,
    max_steps: usize,
) -> Result<usize> {
    let mut nodes = names.iter().positions(is_start).collect_vec();
    ensure!(!nodes.is_empty(), "there is no start");
    let mut steps = 0;
    while !nodes.iter().all(|&node| is_end(names[node])) {
        let turn = turns[steps % turns.len()];
        for node in &mut nodes {
            *node = next[turn][*node];
        }
        steps += 1;
        limit(steps, max_steps, "steps")?;
    }
    Ok(steps)
}

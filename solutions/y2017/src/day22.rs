//! Sporifica Virus. A carrier walks an endless grid of nodes, from the middle of a map and facing up. In each
//! burst it turns by the state of its node, changes that state, and steps forward. Count the bursts that infect
//! a node. In part 1 a node is clean or infected, and in part 2 it goes through four states.
//!
//! There is no shortcut: `plain` shows the whole of it. `aoc_common::virus` takes the same ten million bursts,
//! but on a grid that has no edge, and with less work for each.
//!
//! A map needs an odd width and height to have a middle.

mod inputs;
mod plain;
mod show;

use aoc_common::virus::{Cluster, Strain};
use aoc_core::prelude::*;

/// The infected nodes, with the carrier at the origin.
#[input]
fn infected(text: &str) -> Result<Vec<Point>> {
    let map = parse!(text, grid(byte_of(".#")))?;
    let Point { x: width, y: height } = map.size();
    ensure!(width % 2 == 1 && height % 2 == 1, "a map of {width} by {height} has no middle");
    let middle = map.size() / 2;
    Ok(map.find_all(b'#').map(|node| node - middle).collect())
}

#[day(22, part = 1, answer = 5541, with(strain = Strain::Simple, bursts = 10_000))]
#[example(answer = 5561)]
#[day(22, part = 2, answer = 2511600, with(strain = Strain::Evolved, bursts = 10_000_000))]
#[example(answer = 12755, with(bursts = 50_000))]
fn infections(infected: &[Point], strain: Strain, bursts: u64) -> Result<u64> {
    Cluster::new(infected)?.spread(strain, bursts)
}

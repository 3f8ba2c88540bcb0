//! A bushy tree, whose entries sometimes name a child that is not there.

use aoc_core::prelude::*;
use aoc_core::{Unusual, scaled, unusual_inputs};
use itertools::Itertools;

#[generator(8, seed = 1)]
fn tree(rng: &mut Rng, scale: f64) -> String {
    let mut numbers = Vec::new();
    write_node(rng, scaled(2000, scale, 2), &mut numbers);
    numbers.iter().join(" ") + "\n"
}

/// Writes a tree of `nodes` nodes.
fn write_node(rng: &mut Rng, nodes: usize, numbers: &mut Vec<usize>) {
    let below = nodes - 1;
    let children = rng.range(2..=7_usize).min(below);
    let entries = rng.range(if nodes > 20 { 5..=11_usize } else { 1..=6 });
    numbers.extend([children, entries]);
    for child in 0..children {
        write_node(rng, (below + child) / children, numbers);
    }
    let highest = if children == 0 { 9 } else { children + 2 };
    numbers.extend((0..entries).map(|_| rng.range(1..=highest)));
}

unusual_inputs!(
    8,
    [
        Unusual::new("1 3 0 1 8 0 1 2").gives(1, 11).gives(2, 8),
        Unusual::new("1 2 ".repeat(200) + "0 1 1" + &" 1 1".repeat(200))
            .gives(1, 401)
            .refused(2, "128 bits"),
        Unusual::new("2 1 0 1 5").refused(1, "middle of a node"),
        Unusual::new("0 1 5 5").refused(1, "left after"),
    ]
);

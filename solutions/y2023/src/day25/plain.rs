//! Cuts every three wires, and sees what falls apart.

use aoc_core::prelude::*;
use aoc_core::{DisjointSets, Names, limit};
use itertools::Itertools;

#[day(25, part = 1, variant = "plain")]
fn group_sizes(text: &str) -> Result<usize> {
    let mut names = Names::new();
    let mut wires = Vec::new();
    for (name, others) in parse!(text, lines("{:word}: {:word ...}"))? {
        for other in others {
            wires.push((names.number(name), names.number(other)));
        }
    }
    limit(wires.len(), 120, "wires")?;

    for cut in (0..wires.len()).array_combinations::<3>() {
        let mut groups = DisjointSets::new(names.len());
        for (wire, &(a, b)) in wires.iter().enumerate() {
            if !cut.contains(&wire) {
                groups.join(a, b);
            }
        }
        if groups.count() == 2 {
            return Ok(groups.sizes().product());
        }
    }
    bail!("no three wires split the components")
}

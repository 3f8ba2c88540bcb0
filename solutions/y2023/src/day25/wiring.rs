//! The network, with numbers in place of names.

use aoc_core::Names;
use aoc_core::prelude::*;
use rustc_hash::{FxBuildHasher, FxHashSet};
use smallvec::SmallVec;

/// One direction of a wire. Those of wire `n` have the numbers `2n` and `2n + 1`.
#[derive(Clone, Copy)]
pub struct Lane {
    pub number: usize,
    pub to: usize,
}

impl Lane {
    /// The number of the same wire's other lane.
    pub fn opposite(self) -> usize {
        self.number ^ 1
    }
}

/// For each component, the lanes that leave it. A `SmallVec` holds a few with no allocation.
pub type Wiring = Vec<SmallVec<[Lane; 6]>>;

pub fn read(text: &str) -> Result<Wiring> {
    let lines: Vec<(&str, SmallVec<[&str; 4]>)> = parse!(text, lines("{}: { ...+ as _}"))?;
    let mut names = Names::new();
    let mut wiring = Wiring::new();
    let mut wires = 0;
    let mut has_line = FxHashSet::with_capacity_and_hasher(lines.len(), FxBuildHasher);
    for (name, others) in lines {
        let from = names.number(name);
        if !has_line.insert(from) {
            return Err(Error::at(name, "this component has a second line"));
        }
        for other in others {
            let to = names.number(other);
            wiring.resize_with(names.len(), SmallVec::new);
            if from == to || wiring[to].iter().any(|lane| lane.to == from) {
                return Err(Error::at(other, "this wire is listed twice, or leads nowhere else"));
            }
            wiring[from].push(Lane { number: 2 * wires, to });
            wiring[to].push(Lane { number: 2 * wires + 1, to: from });
            wires += 1;
        }
    }
    Ok(wiring)
}

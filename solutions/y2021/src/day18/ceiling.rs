//! The largest magnitude that a sum can have, given only the total of its leaves.
//!
//! Reducing never raises that total: a split keeps it, and an explosion keeps it or loses some over the
//! edge. A magnitude is each leaf times a weight that depends on its place. So a total is worth most
//! as nines in the places that weigh most, and no sum does better than that.

use itertools::Itertools;

use super::number::{DEPTH, LARGEST_LEAF, SLOTS, weight};

/// The ceiling for each total that two reduced numbers can have.
pub fn by_total() -> Vec<u32> {
    // A leaf weighs more for each pair around it, so the deepest are the ones to fill.
    let heaviest_first = (0..SLOTS).map(|slot| weight(slot, DEPTH)).sorted().rev();
    let mut ceiling = 0;
    let mut ceilings = vec![ceiling];
    for weight in heaviest_first {
        for _ in 0..LARGEST_LEAF {
            ceiling += weight;
            ceilings.push(ceiling);
        }
    }
    // Every slot now holds a nine. Two numbers can bring twice as much, but the rest must be lost.
    let largest_total = 2 * SLOTS * usize::from(LARGEST_LEAF);
    ceilings.resize(largest_total + 1, ceiling);
    ceilings
}

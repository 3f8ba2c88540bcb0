//! Maps of nodes.

use aoc_core::prelude::*;
use aoc_core::{Unusual, scaled, unusual_inputs};

#[generator(22, seed = 1)]
fn map(rng: &mut Rng, scale: f64) -> String {
    let side = 2 * scaled(12, scale.sqrt(), 1) + 1;
    let map = Grid::from_fn(side, side, |_| if rng.chance(0.5) { '#' } else { '.' });
    map.rows().map(|row| String::from_iter(row) + "\n").collect()
}

unusual_inputs!(
    22,
    [
        // Four left turns lead back to the start.
        Unusual::new(".").with("bursts", 5).gives(1, 4).gives(2, 1),
        Unusual::new("#").with("bursts", 1).gives(1, 0).gives(2, 0),
        Unusual::new(".").with("bursts", 0).gives(1, 0),
        // The simple strain builds a road, which leads far from the start.
        Unusual::new("#").with("bursts", 100_001).gives(1, 55554).gives(2, 25441),
        Unusual::new("#.\n.#").refused(1, "no middle"),
        Unusual::new(".").with("bursts", u64::MAX).refused(2, "bursts"),
    ]
);

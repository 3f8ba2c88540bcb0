//! Walks over hexagons.

use aoc_core::prelude::*;
use aoc_core::{Unusual, scaled, unusual_inputs};
use itertools::Itertools;

const CLOCKWISE: [&str; 6] = ["n", "ne", "se", "s", "sw", "nw"];

/// The walk drifts in a direction that slowly turns, so it swings out and comes part of the way back.
#[generator(11, seed = 1)]
fn walk(rng: &mut Rng, scale: f64) -> String {
    let count = scaled(8200, scale, 3);
    let first_drift = rng.range(0..6_usize);
    let step = |number: usize| {
        let drift = first_drift + 5 * number / count;
        let way = if rng.chance(0.5) { drift } else { rng.range(0..6) };
        CLOCKWISE[way % 6]
    };
    (0..count).map(step).join(",") + "\n"
}

unusual_inputs!(
    11,
    [
        Unusual::new("nw").gives(1, 1).gives(2, 1),
        Unusual::new("n,se,sw").gives(1, 0).gives(2, 1),
        Unusual::new("nw,sw,nw,sw").gives(1, 4).gives(2, 4),
        Unusual::new("n,e").refused(1, "expected"),
    ]
);

//! Lists of jumps.

use aoc_core::prelude::*;
use aoc_core::{Unusual, scaled, unusual_inputs};

/// The work grows with the square of the longest jump, so a longer list has no longer jumps.
const LONGEST_JUMP: i64 = 1050;

/// As in real lists, no jump leaves by the front.
#[generator(5, seed = 1)]
fn offsets(rng: &mut Rng, scale: f64) -> String {
    let count = scaled(1050, scale, 3) as i64;
    let longest = if scale > 1.0 { (LONGEST_JUMP as f64 / scale.cbrt()) as i64 } else { count };
    (0..count).map(|line| format!("{}\n", rng.range(-line.min(longest)..=2))).collect()
}

unusual_inputs!(
    5,
    [
        Unusual::new("0").gives(1, 2).gives(2, 2),
        Unusual::new("1\n-5\n0").gives(1, 2).gives(2, 2),
        Unusual::new("4000000000\n0").gives(1, 1).gives(2, 1),
        // Every line has settled from the start.
        Unusual::new("2\n".repeat(64)).gives(1, 32).gives(2, 32),
        Unusual::new("3\n".repeat(61)).gives(1, 21).gives(2, 21),
    ]
);

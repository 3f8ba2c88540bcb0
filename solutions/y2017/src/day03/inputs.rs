//! Numbers of squares.

use aoc_core::prelude::*;
use aoc_core::{Unusual, scaled, unusual_inputs};

#[generator(3, seed = 1)]
fn square(rng: &mut Rng, scale: f64) -> String {
    let highest = scaled(400_000, scale * scale.min(1.0), 40);
    format!("{}\n", rng.range(highest / 16..=highest))
}

unusual_inputs!(
    3,
    [
        Unusual::new("1").gives(1, 0).gives(2, 2),
        Unusual::new("25").gives(1, 4).gives(2, 26),
        Unusual::new("26").gives(1, 5).gives(2, 54),
        Unusual::new("1000000002000000001").gives(1, 1_000_000_000),
        Unusual::new("0").refused(1, "from 1"),
    ]
);

use aoc_core::prelude::*;
use aoc_core::{Unusual, scaled, unusual_inputs};

#[generator(20, seed = 1)]
fn presents(rng: &mut Rng, scale: f64) -> String {
    // A digit is a large step in size, so small numbers get less than their share.
    let most = scaled(3_600_000, scale.min(scale * scale).min(100.0), 100);
    let least = if scale < 1.0 { 1 } else { most / 5 * 4 };
    (10 * rng.range(least..=most)).to_string()
}

unusual_inputs!(
    20,
    [
        Unusual::new("0").gives(1, 1).gives(2, 1),
        Unusual::new("11").gives(1, 2).gives(2, 1),
        Unusual::new("1681").gives(1, 72).gives(2, 60),
        Unusual::new("4000000001").refused(1, "limit"),
    ]
);

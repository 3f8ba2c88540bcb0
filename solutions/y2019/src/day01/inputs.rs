//! Masses of modules.

use aoc_core::prelude::*;
use aoc_core::{Unusual, scaled, unusual_inputs};

#[generator(1, seed = 1)]
fn masses(rng: &mut Rng, scale: f64) -> String {
    let count = scaled(100, scale, 1);
    let masses = if count < 10 { 6..1000 } else { 50_000..150_000 };
    (0..count).map(|_| format!("{}\n", rng.range(masses.clone()))).collect()
}

unusual_inputs!(
    1,
    [Unusual::new("8\n33").gives(1, 9).gives(2, 10), Unusual::new("-40").refused(1, "expected")]
);

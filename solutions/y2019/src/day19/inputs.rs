//! Programs for the drone.

use aoc_common::intcode::assemble;
use aoc_core::prelude::*;
use aoc_core::{Unusual, unusual_inputs};

/// A wedge near the diagonal. A larger scale makes it narrower, and so puts the square further off.
#[generator(19, seed = 1)]
fn beam(rng: &mut Rng, scale: f64) -> String {
    let low = rng.range(600..1200);
    let spread = (0.22 / scale.sqrt()).clamp(0.07, 0.6) * (0.9 + 0.2 * rng.fraction());
    wedge(low, low + (low as f64 * spread) as i64)
}

fn wedge(low: i64, high: i64) -> String {
    assemble(include_str!("drone.asm"), &[("LOW", &[low]), ("HIGH", &[high])])
}

unusual_inputs!(
    19,
    [
        Unusual::new("104,1,99").gives(1, 2500).gives(2, 0),
        // All that is on or below the diagonal.
        Unusual::new(wedge(0, 1000)).gives(1, 1275).gives(2, 99),
        Unusual::new(wedge(1000, 1000)).gives(1, 50).refused(2, "widens"),
        Unusual::new("104,2,99").refused(1, "neither"),
    ]
);

//! Rows of memory banks.

use aoc_core::prelude::*;
use aoc_core::{Unusual, scaled, unusual_inputs};
use itertools::Itertools;

/// The steps grow exponentially with the banks, so a larger input only has fuller ones.
#[generator(6, seed = 1)]
fn banks(rng: &mut Rng, scale: f64) -> String {
    let count = scaled(16, scale.cbrt(), 3).min(16);
    let fullest = scaled(count, scale.max(1.0), 0) - 1;
    loop {
        let text = (0..count).map(|_| rng.range(0..=fullest)).join("\t") + "\n";
        // Real banks, which hold up to 15, go round a loop of thousands of steps.
        let repeat = || super::banks(&text).and_then(super::first_repeat);
        if fullest != 15 || repeat().is_ok_and(|(_, length)| length > 1000) {
            return text;
        }
    }
}

unusual_inputs!(
    6,
    [
        Unusual::new("0 0 0").gives(1, 1).gives(2, 1),
        Unusual::new("4000000000").gives(1, 1).gives(2, 1),
        Unusual::new("1 0 0").gives(1, 3).gives(2, 3),
        Unusual::new("1 2\n3 4").refused(1, "expected"),
    ]
);

//! Random inputs for this day, and unusual ones with what must come of them.

use aoc_core::prelude::*;
use aoc_core::{Unusual, scaled, unusual_inputs};

#[generator(4, seed = 1)]
fn assignments(rng: &mut Rng, scale: f64) -> String {
    let last = scaled(99 * 99, scale, 4).isqrt();
    let mut range = || {
        let first = rng.range(1..=last);
        format!("{first}-{}", rng.range(first..=last))
    };
    (0..scaled(1000, scale, 1)).map(|_| format!("{},{}\n", range(), range())).collect()
}

unusual_inputs!(4, [Unusual::new("1-2,9-3").refused(1, "runs backwards"),]);

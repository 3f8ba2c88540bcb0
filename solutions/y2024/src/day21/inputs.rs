//! Door codes.

use aoc_core::{Unusual, prelude::*, scaled, unusual_inputs};

#[generator(21, seed = 1)]
fn codes(rng: &mut Rng, scale: f64) -> String {
    (0..scaled(5, scale, 1)).map(|_| format!("{:03}A\n", rng.range(1..=999))).collect()
}

unusual_inputs!(
    21,
    [
        Unusual::new("3A").with("robots", 0).gives(1, 12),
        Unusual::new("12B4A").refused(1, "expected a number"),
        Unusual::new("123A").with("robots", 1000).refused(1, "too large"),
        Unusual::new("1717171717171717171A").with("robots", 80).refused(1, "too large"),
    ]
);

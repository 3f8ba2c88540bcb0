//! The first secrets of buyers.

use aoc_core::{Unusual, prelude::*, scaled, unusual_inputs};

#[generator(22, seed = 1)]
fn buyers(rng: &mut Rng, scale: f64) -> String {
    (0..scaled(1600, scale, 1)).map(|_| format!("{}\n", rng.range(100_000..1 << 24))).collect()
}

unusual_inputs!(
    22,
    [
        Unusual::new("0").gives(1, 0).gives(2, 0),
        // More bananas for one run than fit in 16 bits.
        Unusual::new("5\n".repeat(20_000)).gives(2, 180_000).slow(),
    ]
);

use aoc_core::prelude::*;
use aoc_core::{Unusual, scaled, unusual_inputs};

#[generator(2, seed = 1)]
fn boxes(rng: &mut Rng, scale: f64) -> String {
    let mut side = || rng.range(1..=30_u32);
    (0..scaled(1000, scale, 1)).map(|_| format!("{}x{}x{}\n", side(), side(), side())).collect()
}

unusual_inputs!(
    2,
    [
        Unusual::new("10000x10000x10000").gives(1, 700_000_000).gives(2, 1_000_000_040_000_u64),
        Unusual::new("3x4").refused(1, "expected"),
    ]
);

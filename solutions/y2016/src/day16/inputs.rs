use aoc_core::prelude::*;
use aoc_core::{Unusual, scaled, unusual_inputs};

#[generator(16, seed = 1)]
fn state(rng: &mut Rng, scale: f64) -> String {
    // Real states all have 17 digits, and so do half of the small ones.
    let shortest = if rng.chance(0.5) { 17 } else { rng.range(1..=8) };
    (0..scaled(17, scale, shortest)).map(|_| *rng.pick(&['0', '1'])).collect()
}

unusual_inputs!(
    16,
    [
        Unusual::new("1").with("length", 6).gives(1, "011"),
        Unusual::new("1101001").with("length", 2).gives(1, "1"),
        Unusual::new("1").with("length", 7).refused(1, "no checksum"),
        Unusual::new("1").with("length", 4_000_002).refused(1, "limit"),
        Unusual::new("102").refused(1, "expected"),
    ]
);

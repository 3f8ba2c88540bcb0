use aoc_core::prelude::*;
use aoc_core::{Unusual, scaled, unusual_inputs};

#[generator(18, seed = 1)]
fn first_row(rng: &mut Rng, scale: f64) -> String {
    let width = scaled(100, scale, rng.range(3..=10));
    (0..width).map(|_| *rng.pick(&['.', '^'])).collect()
}

unusual_inputs!(
    18,
    [
        Unusual::new("^").gives(1, 39),
        // Only the two ends of the second row are traps.
        Unusual::new("^".repeat(128)).with("rows", 2).gives(1, 126),
        Unusual::new("^".repeat(300)).with("rows", 2).gives(1, 298),
        Unusual::new(".".repeat(100_000)).gives(1, 4_000_000).refused(2, "limit"),
        Unusual::new(".^\n^.").refused(1, "expected"),
    ]
);

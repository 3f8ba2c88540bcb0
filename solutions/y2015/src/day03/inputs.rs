use aoc_core::prelude::*;
use aoc_core::{Unusual, scaled, unusual_inputs};

#[generator(3, seed = 1)]
fn arrows(rng: &mut Rng, scale: f64) -> String {
    let length = scaled(8192, scale, rng.range(1..=8));
    (0..length).map(|_| *rng.pick(&['^', '>', 'v', '<'])).collect()
}

unusual_inputs!(
    3,
    [
        Unusual::new("<").gives(1, 2).gives(2, 2),
        Unusual::new("<".repeat(2001)).gives(1, 2002).gives(2, 1002),
        Unusual::new("UDLR").refused(1, "expected"),
    ]
);

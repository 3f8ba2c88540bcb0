use aoc_core::prelude::*;
use aoc_core::{Unusual, scaled, unusual_inputs};

/// No ID is shorter than a real one, as a short one would take no fewer hashes.
#[generator(5, seed = 1)]
fn door(rng: &mut Rng, scale: f64) -> String {
    (0..scaled(8, scale, 8)).map(|_| char::from(rng.range(b'a'..=b'z'))).collect()
}

unusual_inputs!(5, [Unusual::new("two words").refused(1, "expected"),]);

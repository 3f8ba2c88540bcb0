use aoc_core::prelude::*;
use aoc_core::{Unusual, scaled, unusual_inputs};

/// No key is shorter than a real one, as a short one would take no fewer hashes.
#[generator(4, seed = 5)]
fn key(rng: &mut Rng, scale: f64) -> String {
    (0..scaled(8, scale, 8)).map(|_| char::from(rng.range(b'a'..=b'z'))).collect()
}

unusual_inputs!(4, [Unusual::new("two words").refused(1, "expected")]);

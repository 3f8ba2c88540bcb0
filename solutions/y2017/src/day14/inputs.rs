//! Keys.

use aoc_core::prelude::*;
use aoc_core::{Unusual, scaled, unusual_inputs};

#[generator(14, seed = 1)]
fn key(rng: &mut Rng, scale: f64) -> String {
    let length = scaled(8, scale.sqrt(), 2);
    (0..length).map(|_| char::from(rng.range(b'a'..=b'z'))).chain(['\n']).collect()
}

unusual_inputs!(
    14,
    [
        Unusual::new("two words").refused(1, "expected"),
        Unusual::new("a".repeat(5000)).refused(1, "characters in the key"),
    ]
);

//! Rings of digits.

use aoc_core::prelude::*;
use aoc_core::{Unusual, scaled, unusual_inputs};

#[generator(1, seed = 1)]
fn digits(rng: &mut Rng, scale: f64) -> String {
    let length = 2 * scaled(1030, scale, 2);
    // A short ring draws on fewer digits, so that some match.
    let lowest = if length < 20 { rng.range(b'5'..=b'8') } else { b'1' };
    (0..length).map(|_| char::from(rng.range(lowest..=b'9'))).chain(['\n']).collect()
}

unusual_inputs!(
    1,
    [
        Unusual::new("7").gives(1, 7).refused(2, "odd number"),
        Unusual::new("88").gives(1, 16).gives(2, 16),
        Unusual::new("5065").gives(1, 5).gives(2, 0),
        Unusual::new("12\n21").refused(1, "expected"),
    ]
);

//! Banks of batteries.

use aoc_core::prelude::*;
use aoc_core::{Unusual, scaled, unusual_inputs};

#[generator(3, seed = 1)]
fn banks(rng: &mut Rng, scale: f64) -> String {
    let length = scaled(88, scale.sqrt(), 0) + 12;
    let mut text = String::new();
    for _ in 0..scaled(200, scale.sqrt(), 1) {
        // High ratings are rare, and many banks have none.
        let highest: u8 = rng.range(3..=9);
        for _ in 0..length {
            let rating = rng.range(1..=highest);
            let cap = rng.range(2..=10);
            text.push(char::from(b'0' + rating.min(cap)));
        }
        text.push('\n');
    }
    text
}

unusual_inputs!(
    3,
    [
        Unusual::new("19").gives(1, 19).refused(2, "fewer than 12"),
        Unusual::new("9891").gives(1, 99),
        Unusual::new("1111111111119").gives(1, 19).gives(2, 111_111_111_119_u64),
        Unusual::new("105").refused(1, "expected"),
    ]
);

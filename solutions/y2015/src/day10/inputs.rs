use aoc_core::prelude::*;
use aoc_core::{Unusual, scaled, unusual_inputs};

use super::{say, split};

/// A real seed is one of the pieces that last, of ten digits. A longer one is a stretch of several.
#[generator(10, seed = 1)]
fn seed(rng: &mut Rng, scale: f64) -> String {
    let length = scaled(10, scale, rng.range(1..=7));
    let mut digits = b"3".to_vec();
    while digits.len() < length.max(2000) {
        digits = say(&digits);
    }
    let mut pieces = split(&digits);
    pieces.retain(|piece| piece.len() == length);
    let seed = if pieces.is_empty() { &digits[..length] } else { *rng.pick(&pieces) };
    seed.iter().copied().map(char::from).collect()
}

unusual_inputs!(
    10,
    [
        Unusual::new("22").gives(1, 2).gives(2, 2),
        Unusual::new("7".repeat(12)).with("steps", 1).gives(1, 3),
        Unusual::new("907").gives(1, 287_394).gives(2, 4_066_650),
        Unusual::new("1").with("steps", 1000).refused(1, "limit"),
    ]
);

//! Ranges of passwords.

use aoc_core::prelude::*;
use aoc_core::{Unusual, scaled, unusual_inputs};

/// The range lies round a number whose digits never fall, so that even a short one holds some passwords.
#[generator(4, seed = 1)]
fn range(rng: &mut Rng, scale: f64) -> String {
    let mut digits: Vec<usize> = (0..6).map(|_| rng.range(1..=9)).collect();
    digits.sort_unstable();
    let middle = digits.iter().fold(0, |value, digit| 10 * value + digit);
    let reach = scaled(400_000, scale * scale, 10);
    let low = middle.saturating_sub(rng.range(0..=reach)).max(rng.range(100_000..=111_111));
    let high = (middle + rng.range(0..=reach)).min(999_999);
    format!("{low}-{high}\n")
}

unusual_inputs!(
    4,
    [
        // All 3,003 but the 84 with six different digits.
        Unusual::new("0-4000000000").gives(1, 2919),
        Unusual::new("444455-444456").gives(1, 2).gives(2, 1),
        Unusual::new("300000-200000").refused(1, "backwards"),
    ]
);

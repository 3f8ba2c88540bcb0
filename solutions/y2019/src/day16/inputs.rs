//! Signals.

use aoc_core::prelude::*;
use aoc_core::{Unusual, scaled, unusual_inputs};

/// The offset lies late in the signal. Its seven digits keep a signal to 1,000 digits.
#[generator(16, seed = 1)]
fn signal(rng: &mut Rng, scale: f64) -> String {
    let digits = scaled(650, scale, rng.range(9..=19)).min(1000);
    let offset = rng.range(digits * 9_000..digits * 9_500);
    let rest: String = (7..digits).map(|_| char::from(rng.range(b'0'..=b'9'))).collect();
    format!("{offset:07}{rest}\n")
}

unusual_inputs!(
    16,
    [
        // Offsets in the first half.
        Unusual::new("0021437958").gives(1, "34669379").gives(2, "27118288"),
        Unusual::new("00000039034").with("phases", 7).gives(1, "64569189").gives(2, "37735157"),
        // So long that the sums are read a window at a time.
        Unusual::new("000000327182818284590452353602874713526624977572470936999595")
            .with("phases", 3)
            .gives(2, "64567790"),
        Unusual::new("0".repeat(2001)).refused(2, "repeated signal"),
        Unusual::new("99999999").refused(2, "beyond the signal"),
        Unusual::new("1234").refused(1, "fewer than 8"),
    ]
);

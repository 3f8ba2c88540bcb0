//! Random inputs for this day, and unusual ones with what must come of them.

use aoc_core::prelude::*;
use aoc_core::{Unusual, scaled, unusual_inputs};

#[generator(25, seed = 1)]
fn requirements(rng: &mut Rng, scale: f64) -> String {
    let longest = scaled(400, scale, 9).isqrt().min(20);
    let mut text = String::new();
    for _ in 0..scaled(120, scale, 1) {
        // A first digit above zero makes the number positive.
        text.push(*rng.pick(&['1', '2']));
        text.extend((1..rng.range(1..=longest)).map(|_| *rng.pick(&['=', '-', '0', '1', '2'])));
        text.push('\n');
    }
    text
}

unusual_inputs!(
    25,
    [
        Unusual::new("1=3").refused(1, ":1:3"),
        Unusual::new("1=\n-2").gives(1, "0"),
        Unusual::new("=\n=").gives(1, "-1"),
        Unusual::new("2".repeat(99) + "\n1").gives(1, format!("1{}", "=".repeat(99))),
        // That is 5^9 + 3 * 5^6 + 1.
        Unusual::new("1\n".repeat(2_000_001)).gives(1, "101=000001").slow(),
    ]
);

use aoc_core::prelude::*;
use aoc_core::{Unusual, scaled, unusual_inputs};

#[generator(12, seed = 1)]
fn route(rng: &mut Rng, scale: f64) -> String {
    let count = scaled(780, scale, rng.range(2..=6));
    let mut text = String::new();
    for line in 1..=count {
        // The last action sails, so that those before it matter.
        let letter = if line == count { b'F' } else { *rng.pick(b"NSEWLRFF") };
        let value = match letter {
            b'L' | b'R' => *rng.pick(&[90, 90, 180, 270]),
            b'F' => rng.range(1..=100),
            _ => rng.range(1..=5),
        };
        text += &format!("{}{value}\n", char::from(letter));
    }
    text
}

unusual_inputs!(
    12,
    [
        Unusual::new("F1\nL360\nR0\nF1").gives(1, 2).gives(2, 22),
        Unusual::new("N2\nL450\nF1").gives(1, 3).gives(2, 13),
        Unusual::new("R45").refused(1, "multiple of 90"),
    ]
);

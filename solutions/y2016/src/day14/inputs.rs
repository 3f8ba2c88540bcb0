use aoc_core::prelude::*;
use aoc_core::{Unusual, scaled, unusual_inputs};

#[generator(14, seed = 1)]
fn salt(rng: &mut Rng, scale: f64) -> String {
    (0..scaled(8, scale, 3)).map(|_| char::from(rng.range(b'a'..=b'z'))).collect()
}

unusual_inputs!(
    14,
    [
        // The index lies across two of MD5's blocks.
        Unusual::new("salt".repeat(15) + "y").gives(1, 31461),
        Unusual::new("two words").refused(1, "expected"),
    ]
);

use aoc_core::prelude::*;
use aoc_core::{Unusual, scaled, unusual_inputs};

#[generator(5, seed = 1)]
fn strings(rng: &mut Rng, scale: f64) -> String {
    let mut text = String::new();
    for _ in 0..scaled(1000, scale, 1) {
        // With few letters to draw on, each rule is often met and often broken.
        let mut alphabet = Vec::from_iter('a'..='z');
        rng.shuffle(&mut alphabet);
        alphabet.truncate(rng.range(4..=26));
        text.extend((0..16).map(|_| *rng.pick(&alphabet)));
        text.push('\n');
    }
    text
}

unusual_inputs!(
    5,
    [
        Unusual::new("a").gives(1, 0).gives(2, 0),
        Unusual::new("ooo\noooo").gives(1, 2).gives(2, 1),
        Unusual::new("Nice").refused(1, "expected"),
    ]
);

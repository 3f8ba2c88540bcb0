//! Lines of letters, numerals and words, some of which overlap.

use aoc_core::prelude::*;
use aoc_core::{Unusual, scaled, unusual_inputs};

use super::WORDS;

const OVERLAPS: [&str; 6] = ["oneight", "twone", "eightwo", "sevenine", "fiveight", "nineight"];

#[generator(1, seed = 1)]
fn document(rng: &mut Rng, scale: f64) -> String {
    (0..scaled(1000, scale, 1)).map(|_| line(rng)).collect()
}

fn line(rng: &mut Rng) -> String {
    // Part 1 needs a numeral on every line.
    let mut pieces = vec![rng.range(1..=9).to_string()];
    for _ in 0..rng.range(0..=8) {
        pieces.push(match rng.range(0..20) {
            0 => rng.pick(&OVERLAPS).to_string(),
            1..=7 => rng.pick(&WORDS).to_string(),
            8..=12 => rng.range(1..=9).to_string(),
            _ => (0..rng.range(1..=9)).map(|_| char::from(rng.range(b'a'..=b'z'))).collect(),
        });
    }
    rng.shuffle(&mut pieces);
    pieces.concat() + "\n"
}

unusual_inputs!(
    1,
    [
        Unusual::new("5").gives(1, 55).gives(2, 55),
        Unusual::new("2sevenine").gives(1, 22).gives(2, 29),
        Unusual::new("zero3x0").gives(1, 30).gives(2, 30),
        Unusual::new("nnineight").refused(1, "no digit").gives(2, 98),
    ]
);

//! Word searches.

use aoc_core::{Unusual, prelude::*, scaled, unusual_inputs};

/// Random letters, with the word written over them many times.
#[generator(4, seed = 1)]
fn word_search(rng: &mut Rng, scale: f64) -> String {
    let side = scaled(140, scale.sqrt(), 3);
    // Real searches are square.
    let slack = if scale < 1.0 { 2 } else { 0 };
    let width = side + rng.range(0..=slack);
    let height = side + rng.range(0..=slack);
    let mut letters = Grid::from_fn(width, height, |_| *rng.pick(b"XMAS"));
    for _ in 0..width * height / 4 {
        let start = letters.point_of(rng.range(0..width * height));
        let way = *rng.pick(&Compass::ALL);
        for (point, letter) in letters.ray(start, way).zip(*b"XMAS") {
            letters[point] = letter;
        }
    }
    format!("{letters}\n")
}

unusual_inputs!(
    4,
    [
        Unusual::new("X").gives(1, 0).gives(2, 0),
        Unusual::new("SAMXMAS").gives(1, 2),
        Unusual::new("XM\nAS").gives(1, 0),
        Unusual::new("MMS\nMAS\nSSM").gives(2, 0),
    ]
);

use aoc_core::prelude::*;
use aoc_core::{Unusual, scaled, unusual_inputs};

const DEEPEST: u32 = 7;

#[generator(9, seed = 1)]
fn file(rng: &mut Rng, scale: f64) -> String {
    pieces(rng, scaled(12_000, scale, 10), DEEPEST)
}

/// At least `size` characters, in which markers nest at most `depth` deep.
fn pieces(rng: &mut Rng, size: usize, depth: u32) -> String {
    let mut text = String::new();
    while text.len() < size {
        if depth == 0 || size < 8 || rng.chance(0.1) {
            let count = rng.range(1..=size.min(12));
            text.extend((0..count).map(|_| char::from(rng.range(b'A'..=b'Z'))));
        } else {
            let inner_size = rng.range(1..=size * 2 / 3);
            let data = pieces(rng, inner_size, depth - 1);
            text += &format!("({}x{}){data}", data.len(), rng.range(1..=15));
        }
    }
    text
}

unusual_inputs!(
    9,
    [
        Unusual::new("AB (2x3)C\nD").gives(1, 8).gives(2, 8),
        Unusual::new("(2x0)AB(0x9)C").gives(1, 1).gives(2, 1),
        // The inner marker takes its data from beyond the outer one's.
        Unusual::new("(6x1)(3x4)ABCD").gives(1, 9).gives(2, 13),
        Unusual::new("(5x2)(5x2)").gives(1, 10).refused(2, "limit").slow(),
        Unusual::new("(4x2)ABC").refused(1, "past the end").refused(2, "past the end"),
        Unusual::new("A(4x").refused(1, "a letter or a marker"),
    ]
);

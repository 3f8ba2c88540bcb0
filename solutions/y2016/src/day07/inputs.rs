use aoc_core::prelude::*;
use aoc_core::{Unusual, scaled, unusual_inputs};

#[generator(7, seed = 1)]
fn addresses(rng: &mut Rng, scale: f64) -> String {
    let mut text = String::new();
    for _ in 0..scaled(2000, scale, 1) {
        // Patterns of the same two letters turn up on both sides of the brackets.
        let pair = [letter(rng), letter(rng)];
        text += &stretch(rng, pair, scale);
        for _ in 0..rng.range(1..=3) {
            text += &format!("[{}]{}", stretch(rng, pair, scale), stretch(rng, pair, scale));
        }
        text.push('\n');
    }
    text
}

fn letter(rng: &mut Rng) -> char {
    char::from(rng.range(b'a'..=b'z'))
}

fn stretch(rng: &mut Rng, [a, b]: [char; 2], scale: f64) -> String {
    let longest = scaled(20, scale.sqrt().min(1.0), 2);
    let length = rng.range(longest * 2 / 3..=longest);
    let mut stretch: String = (0..length).map(|_| letter(rng)).collect();
    if rng.chance(0.4) {
        let patterns: [&[char]; 4] = [&[a, b, b, a], &[a, b, a], &[b, a, b], &[a, a, a, a]];
        let pattern = String::from_iter(*rng.pick(&patterns));
        stretch.insert_str(rng.range(0..=length), &pattern);
    }
    stretch
}

unusual_inputs!(
    7,
    [
        Unusual::new("noon").gives(1, 1).gives(2, 0),
        Unusual::new("no[x]on\n[ded]ede[x]").gives(1, 0).gives(2, 1),
        Unusual::new("noon[deed]noon\noooo[ooo]o").gives(1, 0).gives(2, 0),
        Unusual::new("a[b[c]]").refused(1, "expected"),
    ]
);

//! Lists of passphrases.

use aoc_core::prelude::*;
use aoc_core::{Unusual, scaled, unusual_inputs};
use itertools::Itertools;

#[generator(4, seed = 1)]
fn passphrases(rng: &mut Rng, scale: f64) -> String {
    let count = scaled(512, scale, 2);
    (0..count).map(|_| passphrase(rng, count.min(10))).collect()
}

fn passphrase(rng: &mut Rng, most_words: usize) -> String {
    let mut words: Vec<Vec<char>> = Vec::new();
    for _ in 0..rng.range(most_words / 2..=most_words) {
        words.push((0..rng.range(2..=7)).map(|_| char::from(rng.range(b'a'..=b'z'))).collect());
    }
    // A repeat, an anagram, or a word with the same letters in other numbers.
    let mut like = rng.pick(&words).clone();
    match rng.range(0..3) {
        0 => {}
        1 => rng.shuffle(&mut like),
        _ => like.push(like[0]),
    }
    words.push(like);
    rng.shuffle(&mut words);
    words.iter().map(String::from_iter).join(" ") + "\n"
}

unusual_inputs!(
    4,
    [
        Unusual::new("fir").gives(1, 1).gives(2, 1),
        Unusual::new("noon no non\nstar rats").gives(1, 2).gives(2, 1),
        Unusual::new("elf 42").refused(1, "expected"),
    ]
);

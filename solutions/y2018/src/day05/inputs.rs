//! A polymer of nested pairs, in which one letter keeps many from reacting.

use aoc_core::prelude::*;
use aoc_core::{Unusual, scaled, unusual_inputs};

use super::CASE;

#[generator(5, seed = 1)]
fn polymer(rng: &mut Rng, scale: f64) -> String {
    let length = scaled(50_000, scale, 4);
    let mut alphabet = Vec::from_iter(b'a'..=b'z');
    rng.shuffle(&mut alphabet);
    alphabet.truncate(length.isqrt() + 1);

    let mut polymer = Vec::new();
    // The units that a later one is still to react with.
    let mut open = Vec::new();
    while polymer.len() < length {
        let case = *rng.pick(&[0, CASE]);
        let unit = rng.pick(&alphabet) ^ case;
        if rng.chance(0.02) {
            polymer.push(alphabet[0] ^ case);
        } else if rng.chance(0.03) {
            polymer.push(unit);
            open.clear();
        } else if rng.chance(0.55)
            && let Some(partner) = open.pop()
        {
            polymer.push(partner ^ CASE);
        } else {
            polymer.push(unit);
            open.push(unit);
        }
    }
    String::from_iter(polymer.into_iter().map(char::from)) + "\n"
}

unusual_inputs!(
    5,
    [
        Unusual::new("xy".repeat(5000) + &"YX".repeat(5000)).gives(1, 0).gives(2, 0),
        Unusual::new("qqQ").gives(1, 1).gives(2, 0),
        Unusual::new("qQ1").refused(1, "expected"),
    ]
);

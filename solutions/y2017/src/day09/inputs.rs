//! Streams of groups and garbage.

use aoc_core::prelude::*;
use aoc_core::{Unusual, scaled, unusual_inputs};

const JUNK: [&str; 16] =
    ["a", "e", "i", "o", "u", "'", "\"", ",", "{", "}", "<", "!>", "!>", "!!", "!!", "!a"];

#[generator(9, seed = 1)]
fn stream(rng: &mut Rng, scale: f64) -> String {
    let groups = scaled(1500, scale, 2);
    group(rng, groups, groups.min(20)) + "\n"
}

/// A group that is made of so many, itself included.
fn group(rng: &mut Rng, groups: usize, longest_garbage: usize) -> String {
    let mut items = Vec::new();
    let mut left = groups - 1;
    while left > 0 {
        let share = rng.range(1..=left);
        items.push(group(rng, share, longest_garbage));
        left -= share;
    }
    if rng.chance(if items.is_empty() { 0.8 } else { 0.3 }) {
        let junk: String = (0..rng.range(0..=longest_garbage)).map(|_| *rng.pick(&JUNK)).collect();
        items.push(format!("<{junk}>"));
    }
    rng.shuffle(&mut items);
    format!("{{{}}}", items.join(","))
}

unusual_inputs!(
    9,
    [
        Unusual::new("<x!>{y>").gives(1, 0).gives(2, 3),
        Unusual::new("{".repeat(2000) + &"}".repeat(2000)).gives(1, 2_001_000).gives(2, 0),
        Unusual::new("{<x!>}").refused(1, "never ends"),
        Unusual::new("{{},{}").refused(1, "inside a group"),
        Unusual::new("{{}{}}").refused(1, "cannot stand here"),
        Unusual::new("{},{}").refused(1, "cannot stand here"),
    ]
);

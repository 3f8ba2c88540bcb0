//! Random inputs for this day, and unusual ones with what must come of them.

use aoc_core::prelude::*;
use aoc_core::{Unusual, scaled, unusual_inputs};

#[generator(2, seed = 1)]
fn guide(rng: &mut Rng, scale: f64) -> String {
    // A real guide favours some rounds, which keeps the two answers apart.
    let mut lines = Vec::new();
    for theirs in ['A', 'B', 'C'] {
        for letter in ['X', 'Y', 'Z'] {
            let copies = rng.range(1..=12);
            lines.extend(vec![format!("{theirs} {letter}\n"); copies]);
        }
    }
    (0..scaled(2500, scale, 1)).map(|_| rng.pick(&lines).as_str()).collect()
}

unusual_inputs!(2, [Unusual::new("A X\nD Y").refused(1, ":2:1"),]);

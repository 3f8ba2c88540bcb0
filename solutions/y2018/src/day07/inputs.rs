//! Rules that all agree with one hidden order of the steps.

use std::collections::BTreeSet;

use aoc_core::prelude::*;
use aoc_core::{Unusual, scaled, unusual_inputs};

#[generator(7, seed = 1)]
fn rules(rng: &mut Rng, scale: f64) -> String {
    let count = scaled(26, scale.sqrt(), 3).min(26);
    let mut steps = Vec::from_iter(('A'..='Z').take(count));
    rng.shuffle(&mut steps);

    // As in real inputs, every step leads to the last.
    let mut rules = BTreeSet::new();
    let most = scaled(101, scale, 2).min(count * (count - 1) / 2);
    for earlier in 0..count - 1 {
        rules.insert((earlier, rng.range(earlier + 1..count)));
    }
    while rules.len() < most {
        let later = rng.range(1..count);
        rules.insert((rng.range(0..later), later));
    }
    let mut lines = Vec::from_iter(rules.into_iter().map(|(a, b)| rule(steps[a], steps[b])));
    rng.shuffle(&mut lines);
    lines.concat()
}

fn rule(earlier: char, later: char) -> String {
    format!("Step {earlier} must be finished before step {later} can begin.\n")
}

unusual_inputs!(
    7,
    [
        Unusual::new(rule('Z', 'B')).gives(1, "ZB").gives(2, 148),
        Unusual::new(rule('A', 'B') + &rule('B', 'A')).refused(1, "circle").refused(2, "circle"),
        Unusual::new(rule('A', 'B')).with("workers", 0).refused(2, "no workers"),
    ]
);

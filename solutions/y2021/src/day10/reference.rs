//! Syntax Scoring: lines that are corrupted or incomplete, with an odd number of the second kind.

use aoc_core::prelude::*;
use aoc_core::{Unusual, scaled, unusual_inputs};

const PAIRS: [(char, char); 4] = [('(', ')'), ('[', ']'), ('{', '}'), ('<', '>')];

#[generator(10, seed = 1)]
fn subsystem(rng: &mut Rng, scale: f64) -> String {
    let (half, length) = (scaled(50, scale, 1), scaled(100, scale.sqrt().min(1.0), 4));
    let mut lines = Vec::from_iter((0..half + (half | 1)).map(|i| line(rng, length, i < half)));
    rng.shuffle(&mut lines);
    lines.concat()
}

fn line(rng: &mut Rng, length: usize, mut to_corrupt: bool) -> String {
    let (mut line, mut open) = (String::new(), Vec::new());
    let (length, fault) = (rng.range(length * 3 / 4..=length), rng.range(1..length));
    while line.len() < length || to_corrupt {
        if open.len() < 2 || (open.len() < 15 && rng.chance(0.58)) {
            let kind = rng.range(0..4);
            line.push(PAIRS[kind].0);
            open.push(kind);
        } else if let Some(kind) = open.pop() {
            let is_wrong = line.len() >= fault && std::mem::take(&mut to_corrupt);
            line.push(PAIRS[if is_wrong { (kind + rng.range(1..4)) % 4 } else { kind }].1);
        }
    }
    line + "\n"
}

unusual_inputs!(
    10,
    [
        Unusual::new("(\n[\n".to_owned() + &"<".repeat(500)).gives(1, 0).gives(2, 2),
        Unusual::new("<".repeat(500)).gives(1, 0).refused(2, "128 bits"),
        Unusual::new("(]\n(\n[").gives(1, 57).refused(2, "none is in the middle"),
        Unusual::new("())").refused(1, "closes more"),
        Unusual::new("()").refused(1, "neither"),
        Unusual::new("(]a").refused(1, "expected"),
    ]
);

//! Syntax Scoring: lines that are corrupted or incomplete, with an odd number of the second kind.

use aoc_core::prelude::*;
use aoc_core::{Unusual, scaled, unusual_inputs};

const OPENING: [char; 4] = ['(', '[', '{', '<'];
const CLOSING: [char; 4] = [')', ']', '}', '>'];

#[generator(10, seed = 1)]
fn subsystem(rng: &mut Rng, scale: f64) -> String {
    let corrupted = scaled(50, scale, 1);
    let incomplete = if corrupted % 2 == 1 { corrupted } else { corrupted + 1 };
    let longest = scaled(100, scale.sqrt().min(1.0), 4);
    let mut lines = Vec::new();
    for number in 0..corrupted + incomplete {
        lines.push(line(rng, longest, number < corrupted));
    }
    rng.shuffle(&mut lines);
    lines.concat()
}

fn line(rng: &mut Rng, longest: usize, mut needs_fault: bool) -> String {
    let length = rng.range(longest * 3 / 4..=longest);
    let earliest_fault = rng.range(1..longest);
    let mut line = String::new();
    let mut open = Vec::new();
    while line.len() < length || needs_fault {
        // The first bracket is never closed, so the line is never complete.
        if open.len() < 2 || (open.len() < 15 && rng.chance(0.58)) {
            let kind = rng.range(0..4);
            line.push(OPENING[kind]);
            open.push(kind);
        } else if let Some(mut kind) = open.pop() {
            if needs_fault && line.len() >= earliest_fault {
                kind = (kind + rng.range(1..4)) % 4;
                needs_fault = false;
            }
            line.push(CLOSING[kind]);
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

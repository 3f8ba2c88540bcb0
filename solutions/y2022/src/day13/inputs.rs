//! Random inputs for this day, and unusual ones with what must come of them.

use std::collections::HashSet;

use aoc_core::prelude::*;
use aoc_core::{Unusual, scaled, unusual_inputs};
use itertools::Itertools;

use super::plain::Packet::{self, Integer, List};
use super::plain::{compare, divider};

#[generator(13, seed = 1)]
fn pairs(rng: &mut Rng, scale: f64) -> String {
    // A small input has short lists, which agree for longer.
    let longest = scaled(25, scale, 4).isqrt().min(5);
    let mut pairs = Vec::new();
    // As in real inputs, no packet comes twice.
    let mut seen = HashSet::new();
    while pairs.len() < scaled(150, scale, 1) {
        let [left, right] = [0; 2].map(|_| packet(rng, 0, longest));
        let all = [&left, &right, &divider(2), &divider(6)];
        let has_tie =
            all.iter().array_combinations().any(|[one, other]| compare(one, other).is_eq());
        if !has_tie && seen.insert(left.to_string()) && seen.insert(right.to_string()) {
            pairs.push(format!("{left}\n{right}\n"));
        }
    }
    pairs.join("\n")
}

fn packet(rng: &mut Rng, depth: usize, longest: usize) -> Packet {
    const CHANCE_OF_A_LIST_BY_DEPTH: [f64; 4] = [0.95, 0.5, 0.5, 0.0];
    let length = rng.range(0..=longest);
    let item = |_| {
        if rng.chance(CHANCE_OF_A_LIST_BY_DEPTH[depth]) {
            packet(rng, depth + 1, longest)
        } else {
            Integer(rng.range(0..=10))
        }
    };
    List((0..length).map(item).collect())
}

unusual_inputs!(
    13,
    [
        Unusual::new("[[7],8]\n[7,[8]]").refused(1, "ties with the one above"),
        Unusual::new("[6]\n[7]").refused(2, "ties with the divider [[6]]"),
        Unusual::new("[1]\n[3]\n\n\n[4]\n[5]").refused(1, "only one blank line").refused(2, ":4:1"),
        Unusual::new("\n\n[1]\n[3]\n \n[4]\n[5]\n\n\n").gives(1, 3),
        Unusual::new("[[7]\n[7]").refused(1, ":1:5"),
        Unusual::new("[1, 20]\n[1, 3]\n\n[6]\n[007]").gives(1, 2),
    ]
);

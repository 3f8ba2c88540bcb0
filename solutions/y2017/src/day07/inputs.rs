//! Towers of programs.

use std::ops::Range;

use aoc_core::prelude::*;
use aoc_core::{Unusual, scaled, unusual_inputs};
use itertools::Itertools;

/// As in real towers, the wrong program is a little too heavy, and every disc below it holds three or more.
#[generator(7, seed = 1)]
fn tower(rng: &mut Rng, scale: f64) -> String {
    let discs = discs(rng, scaled(1300, scale, 4));
    let mut weights = balanced_weights(rng, &discs);
    let mut wrong = rng.range(discs[0].clone());
    while discs[wrong].len() >= 3 && rng.chance(0.8) {
        wrong = rng.range(discs[wrong].clone());
    }
    weights[wrong] += rng.range(1..=9_u64);

    let name = || (0..rng.range(4..=7)).map(|_| char::from(rng.range(b'a'..=b'z'))).collect();
    let names: Vec<String> = std::iter::repeat_with(name).unique().take(discs.len()).collect();
    let mut lines = Vec::new();
    for (program, disc) in discs.into_iter().enumerate() {
        let arrow = if disc.is_empty() { "" } else { " -> " };
        let above = names[disc].join(", ");
        lines.push(format!("{} ({}){arrow}{above}\n", names[program], weights[program]));
    }
    rng.shuffle(&mut lines);
    lines.concat()
}

/// The programs on each one's disc. Program 0 is at the bottom, and each comes after the one that holds it.
fn discs(rng: &mut Rng, at_least: usize) -> Vec<Range<usize>> {
    let mut discs = Vec::new();
    let mut count = 1;
    while discs.len() < count {
        let is_last_chance = discs.len() + 1 == count;
        let holds = if discs.is_empty() {
            rng.range(3..=at_least.min(7))
        } else if count < at_least && (is_last_chance || rng.chance(0.7)) {
            *rng.pick(&[2, 2, 3, 3, 3, 4, 5, 7])
        } else {
            0
        };
        discs.push(count..count + holds);
        count += holds;
    }
    discs
}

fn balanced_weights(rng: &mut Rng, discs: &[Range<usize>]) -> Vec<u64> {
    let mut weights = discs.iter().map(|_| rng.range(5..100)).collect_vec();
    let mut towers = weights.clone();
    for (holder, disc) in discs.iter().enumerate().rev() {
        let heaviest = disc.clone().map(|program| towers[program]).fold(0, u64::max);
        for program in disc.clone() {
            weights[program] += heaviest - towers[program];
            towers[holder] += heaviest;
        }
    }
    weights
}

unusual_inputs!(
    7,
    [
        Unusual::new("a (5)").gives(1, "a").refused(2, "balanced already"),
        Unusual::new("a (1) -> b, c, d\nb (2)\nc (7)\nd (7)").gives(2, 7),
        Unusual::new("a (1) -> b, c\nb (2)\nc (7)").refused(2, "several weights"),
        // The lower disc says which of the two is wrong.
        Unusual::new("a (1) -> b, c, d\nb (9)\nc (9)\nd (1) -> e, f\ne (4)\nf (6)").gives(2, 4),
        Unusual::new("a (1) -> b, c, d\nb (9)\nc (9)\nd (5) -> e\ne (7)")
            .refused(2, "several weights"),
        Unusual::new("a (1) -> b, c, d\nb (1)\nc (2)\nd (3)").refused(2, "no change"),
        Unusual::new("a (1)\nb (1) -> c\nc (1) -> b").refused(1, "loop"),
        Unusual::new("a (1)\nb (1)").refused(1, "2 programs"),
        Unusual::new("a (1) -> b, b\nb (1)").refused(1, "already"),
    ]
);

//! Rock Paper Scissors: look each round up among the nine that there are.

use aoc_core::prelude::*;
use aoc_core::{Unusual, scaled, unusual_inputs};
use itertools::Itertools;

#[generator(2, seed = 1)]
fn guide(rng: &mut Rng, scale: f64) -> String {
    // A real guide favours some rounds, which keeps the two answers apart.
    let rounds = ROUNDS.iter().flat_map(|round| vec![round; rng.range(1..=12)]).collect_vec();
    let round = |_| {
        let (theirs, mine, ..) = rng.pick(&rounds);
        format!("{theirs} {mine}\n")
    };
    (0..scaled(2500, scale, 1)).map(round).collect()
}

/// Their shape, mine, the letter for the outcome, and my score.
const ROUNDS: [(&str, &str, &str, u64); 9] = [
    ("A", "X", "Y", 1 + 3),
    ("A", "Y", "Z", 2 + 6),
    ("A", "Z", "X", 3),
    ("B", "X", "X", 1),
    ("B", "Y", "Y", 2 + 3),
    ("B", "Z", "Z", 3 + 6),
    ("C", "X", "Z", 1 + 6),
    ("C", "Y", "X", 2),
    ("C", "Z", "Y", 3 + 3),
];

#[day(2, part = 1, variant = "plain")]
fn read_as_shapes(text: &str) -> Option<u64> {
    let score = |(a, b)| Some(ROUNDS.iter().find(|round| (round.0, round.1) == (a, b))?.3);
    text.split_whitespace().tuples().map(score).sum()
}

#[day(2, part = 2, variant = "plain")]
fn read_as_outcomes(text: &str) -> Option<u64> {
    let score = |(a, b)| Some(ROUNDS.iter().find(|round| (round.0, round.2) == (a, b))?.3);
    text.split_whitespace().tuples().map(score).sum()
}

unusual_inputs!(2, [Unusual::new("A X\nD Y").refused(1, ":2:1"),]);

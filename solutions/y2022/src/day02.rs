//! Rock Paper Scissors: number the shapes 0, 1 and 2, and each beats the one before it, modulo 3.
//!
//! With a loss, a draw and a win as 0, 1 and 2 as well, `outcome = mine - theirs + 1`.
//! There are only nine different rounds, so each is counted and then scored once.

mod reference;

use aoc_core::prelude::*;
use itertools::iproduct;

#[input]
fn rounds(text: &str) -> Result<Vec<(u8, u8)>> {
    parse!(text, lines("{a:abc} {b:xyz}" => (a - b'A', b - b'X')),
        abc = byte_of("ABC"),
        xyz = byte_of("XYZ"))
}

#[day(2, answer = (12487, 11820))]
#[example(answer = (33, 32))]
fn scores(rounds: &[(u8, u8)]) -> (usize, usize) {
    let mut counts = [[0; 3]; 3];
    for &(theirs, letter) in rounds {
        counts[usize::from(theirs)][usize::from(letter)] += 1;
    }
    let total = |score: fn(usize, usize) -> usize| {
        iproduct!(0..3, 0..3).map(|(a, b)| counts[a][b] * score(a, b)).sum()
    };
    let as_shapes = total(|theirs, mine| score(mine, (mine + 4 - theirs) % 3));
    let as_outcomes = total(|theirs, outcome| score((theirs + outcome + 2) % 3, outcome));
    (as_shapes, as_outcomes)
}

fn score(shape: usize, outcome: usize) -> usize {
    shape + 1 + 3 * outcome
}

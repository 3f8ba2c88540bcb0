//! Rock Paper Scissors: look each round up among the nine that there are.

use aoc_core::prelude::*;
use itertools::Itertools;

/// Our score, by their shape and then by the letter, if the letter is our shape.
const AS_SHAPES: [[u64; 3]; 3] = [[1 + 3, 2 + 6, 3], [1, 2 + 3, 3 + 6], [1 + 6, 2, 3 + 3]];
/// The same, if the letter is the outcome.
const AS_OUTCOMES: [[u64; 3]; 3] = [[3, 1 + 3, 2 + 6], [1, 2 + 3, 3 + 6], [2, 3 + 3, 1 + 6]];

#[day(2, part = 1, variant = "plain")]
fn read_as_shapes(text: &str) -> Option<u64> {
    total(text, AS_SHAPES)
}

#[day(2, part = 2, variant = "plain")]
fn read_as_outcomes(text: &str) -> Option<u64> {
    total(text, AS_OUTCOMES)
}

fn total(text: &str, scores: [[u64; 3]; 3]) -> Option<u64> {
    let mut total = 0;
    for (theirs, letter) in text.split_whitespace().tuples() {
        total += scores["ABC".find(theirs)?]["XYZ".find(letter)?];
    }
    Some(total)
}

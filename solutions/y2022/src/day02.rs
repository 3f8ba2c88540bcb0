//! Rock Paper Scissors: add up our score over a list of rounds. A line gives the opponent's shape
//! and a letter, which is our shape in part 1, and how the round must end in part 2.
//!
//! Number rock, paper and scissors 0, 1 and 2. Each then beats the one before it, and rock comes
//! after scissors again. Number a loss, a draw and a win 0, 1 and 2 as well. Modulo 3:
//!
//! ```text
//! outcome = ours - theirs + 1        and so        ours = theirs + outcome - 1
//! ```

mod inputs;
mod plain;

use aoc_core::prelude::*;

/// Both columns of a line, each as 0, 1 or 2.
struct Round {
    theirs: u8,
    letter: u8,
}

#[input]
fn rounds(text: &str) -> Result<Vec<Round>> {
    parse!(text, lines("{left:abc} {right:xyz}" => Round { theirs: left - b'A', letter: right - b'X' }),
        abc = byte_of("ABC"),
        xyz = byte_of("XYZ"))
}

#[day(2, part = 1, answer = 12487)]
#[example(answer = 33)]
fn read_as_shapes(rounds: &[Round]) -> u64 {
    let play = |&Round { theirs, letter: ours }: &Round| {
        // Adding 3 first changes nothing modulo 3, and keeps the number from going below zero.
        let outcome = (3 + ours - theirs + 1) % 3;
        score(ours, outcome)
    };
    rounds.iter().map(play).sum()
}

#[day(2, part = 2, answer = 11820)]
#[example(answer = 32)]
fn read_as_outcomes(rounds: &[Round]) -> u64 {
    let play = |&Round { theirs, letter: outcome }: &Round| {
        let ours = (3 + theirs + outcome - 1) % 3;
        score(ours, outcome)
    };
    rounds.iter().map(play).sum()
}

/// A shape is worth 1, 2 or 3, and an outcome 0, 3 or 6.
fn score(shape: u8, outcome: u8) -> u64 {
    u64::from(shape + 1 + 3 * outcome)
}

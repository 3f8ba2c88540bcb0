//! Rock Paper Scissors: number the shapes 0, 1 and 2, and each beats the one before it, modulo 3.
//!
//! With a loss, a draw and a win as 0, 1 and 2 as well, `outcome = mine - theirs + 1`.

mod reference;

use aoc_core::prelude::*;

#[input]
fn rounds(text: &str) -> Result<Vec<(u8, u8)>> {
    parse!(text, lines("{:abc} {:xyz}"),
        abc = one_of("A" => 0, "B" => 1, "C" => 2),
        xyz = one_of("X" => 0, "Y" => 1, "Z" => 2))
}

#[day(2, part = 1, answer = 12487)]
#[example(answer = 33)]
fn read_as_shapes(rounds: &[(u8, u8)]) -> u64 {
    rounds.iter().map(|&(theirs, mine)| score(mine, (mine + 4 - theirs) % 3)).sum()
}

#[day(2, part = 2, answer = 11820)]
#[example(answer = 32)]
fn read_as_outcomes(rounds: &[(u8, u8)]) -> u64 {
    rounds.iter().map(|&(theirs, outcome)| score((theirs + outcome + 2) % 3, outcome)).sum()
}

fn score(shape: u8, outcome: u8) -> u64 {
    u64::from(shape + 1 + 3 * outcome)
}

//! Not Quite Lisp: each `(` takes Santa up a floor, and each `)` down. Part 1 asks where he ends, and part 2 which
//! move first takes him below the ground floor.

mod inputs;

use aoc_core::prelude::*;

#[input]
fn moves(text: &str) -> Result<Vec<i64>> {
    parse!(text, many1(one_of("(" => 1, ")" => -1)))
}

#[day(1, part = 1, answer = 366)]
#[example(answer = 3)]
fn last_floor(moves: &[i64]) -> i64 {
    moves.iter().sum()
}

#[day(1, part = 2, answer = 1251)]
#[example(answer = 11)]
fn first_in_basement(moves: &[i64]) -> Result<usize> {
    let mut floor = 0;
    for (position, change) in (1..).zip(moves) {
        floor += change;
        if floor < 0 {
            return Ok(position);
        }
    }
    bail!("Santa never enters the basement")
}

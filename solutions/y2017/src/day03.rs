//! Spiral Memory. Squares are numbered in a spiral from 1. Part 1 asks how many steps lead from a given square
//! to the middle. In part 2 each square in turn gets the sum of its eight neighbours so far, and we want the
//! first value that is larger than the input.
//!
//! Part 1 needs no walk. Ring r ends on the number (2r + 1)², and has four sides of 2r squares each. From any
//! square, go to the middle of its side, and then r steps inward:
//!
//! ```text
//!  .  . 15  .  .
//!  .  .  .  .  .     Ring 2 ends on 25. The middles of its sides are 2, 6, 10 and 14 before that.
//! 19  .  1  . 11
//!  .  .  .  . 10
//!  .  . 23  . 25
//! ```
//!
//! The sums of part 2 grow so fast that a few hundred squares pass any input, so there we do walk.

mod inputs;
mod plain;

use std::collections::HashMap;

use aoc_core::prelude::*;

#[input]
fn square(text: &str) -> Result<u64> {
    let square = parse!(text, u64)?;
    ensure!(square > 0, "the squares are numbered from 1");
    Ok(square)
}

#[day(3, part = 1, answer = 469)]
#[example(answer = 4)]
fn steps_to_middle(square: u64) -> u64 {
    if square == 1 {
        return 0;
    }
    let ring = (square - 1).isqrt().div_ceil(2);
    let last_of_inner_ring = (2 * ring - 1).pow(2);
    let past_corner = (square - last_of_inner_ring) % (2 * ring);
    ring + past_corner.abs_diff(ring)
}

#[day(3, part = 2, answer = 279138)]
#[example(answer = 122)]
fn first_larger_sum(input: u64) -> u128 {
    let mut at = Point::ORIGIN;
    let mut way = Direction::Down;
    let mut values = HashMap::from([(at, 1)]);
    loop {
        // The spiral turns left whenever it can.
        if !values.contains_key(&(at + way.turn_left())) {
            way = way.turn_left();
        }
        at += way;
        let sum = at.neighbours8().iter().filter_map(|neighbour| values.get(neighbour)).sum();
        if sum > u128::from(input) {
            return sum;
        }
        values.insert(at, sum);
    }
}

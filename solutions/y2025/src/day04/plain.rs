//! Look at every roll again after each round.

use aoc_core::prelude::*;

use super::{FLOOR, ROLL};

#[day(4, variant = "plain", input = super)]
fn removable(mut rolls: Grid<u8>) -> (usize, usize) {
    let mut rounds = Vec::new();
    while rounds.last() != Some(&0) {
        let neighbours = |at: Point| rolls.neighbours8(at).filter(|&to| rolls[to] == ROLL).count();
        let free: Vec<Point> = rolls.find_all(ROLL).filter(|&at| neighbours(at) < 4).collect();
        rounds.push(free.len());
        for at in free {
            rolls[at] = FLOOR;
        }
    }
    (rounds[0], rounds.iter().sum())
}

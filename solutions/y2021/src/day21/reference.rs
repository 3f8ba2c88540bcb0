//! Dirac Dice: play both players together, roll by roll.

use aoc_core::Memo;
use aoc_core::prelude::*;
use aoc_core::{Unusual, unusual_inputs};
use itertools::iproduct;

/// A space from 1 to 10, and a score.
type Player = (usize, usize);

#[generator(21, seed = 1)]
fn game(rng: &mut Rng, _scale: f64) -> String {
    starting_at(rng.range(1..=10), rng.range(1..=10))
}

fn starting_at(first: u8, second: u8) -> String {
    format!("Player 1 starting position: {first}\nPlayer 2 starting position: {second}\n")
}

#[day(21, part = 1, variant = "plain", input = super)]
fn practice_game(starts: &[usize; 2]) -> Option<usize> {
    let (mut players, mut die) = (starts.map(|space| (space + 1, 0)), (1..=100).cycle());
    (0..1000).find_map(|turn| {
        players[turn % 2] = advance(players[turn % 2], die.by_ref().take(3).sum());
        (players[turn % 2].1 >= 1000).then(|| players[1 - turn % 2].1 * 3 * (turn + 1))
    })
}

#[day(21, part = 2, variant = "plain", input = super)]
fn most_wins(starts: &[usize; 2]) -> u64 {
    let (first, second) = wins(starts.map(|space| (space + 1, 0)), &mut Memo::new());
    first.max(second)
}

fn wins([next, last]: [Player; 2], memo: &mut Memo<[Player; 2], (u64, u64)>) -> (u64, u64) {
    if last.1 >= 21 {
        return (0, 1);
    }
    memo.get_or([next, last], |memo| {
        iproduct!(1..=3, 1..=3, 1..=3).fold((0, 0), |(won, lost), (a, b, c)| {
            let (theirs, ours) = wins([last, advance(next, a + b + c)], memo);
            (won + ours, lost + theirs)
        })
    })
}

fn advance((space, score): Player, roll: usize) -> Player {
    let space = (space + roll - 1) % 10 + 1;
    (space, score + space)
}

unusual_inputs!(
    21,
    [
        Unusual::new(starting_at(0, 3)).refused(1, "1 to 10"),
        Unusual::new(starting_at(3, 11)).refused(2, "1 to 10"),
    ]
);

//! Dirac Dice: play both players together, roll by roll.

use aoc_core::Memo;
use aoc_core::prelude::*;
use itertools::iproduct;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Player {
    /// From 1 to 10.
    space: usize,
    score: usize,
}

impl Player {
    fn new(start: usize) -> Self {
        Self { space: start + 1, score: 0 }
    }

    fn advanced(self, roll: usize) -> Self {
        let space = (self.space + roll - 1) % 10 + 1;
        Self { space, score: self.score + space }
    }
}

#[day(21, part = 1, variant = "plain", input = super)]
fn practice_game(starts: &[usize; 2]) -> usize {
    let [mut next, mut last] = starts.map(Player::new);
    let mut die = (1..=100).cycle();
    let mut rolls = 0;
    while last.score < 1000 {
        next = next.advanced(die.by_ref().take(3).sum());
        rolls += 3;
        std::mem::swap(&mut next, &mut last);
    }
    next.score * rolls
}

#[day(21, part = 2, variant = "plain", input = super)]
fn most_wins(starts: &[usize; 2]) -> u64 {
    let [first, second] = wins(starts.map(Player::new), &mut Memo::new());
    first.max(second)
}

/// The wins of the player who moves next, and of the one who moved last.
fn wins([next, last]: [Player; 2], memo: &mut Memo<[Player; 2], [u64; 2]>) -> [u64; 2] {
    if last.score >= 21 {
        return [0, 1];
    }
    memo.get_or([next, last], |memo| {
        let mut totals = [0, 0];
        for (a, b, c) in iproduct!(1..=3, 1..=3, 1..=3) {
            let [theirs, ours] = wins([last, next.advanced(a + b + c)], memo);
            totals[0] += ours;
            totals[1] += theirs;
        }
        totals
    })
}

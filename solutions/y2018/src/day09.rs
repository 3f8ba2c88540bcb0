//! Marble Mania. Players take turns to put numbered marbles into a circle, each two places on from the last. A multiple
//! of 23 is kept instead, together with the marble seven places back. The answer is the highest score, and part 2 has a
//! hundred times as many marbles.
//!
//! See the circle as a queue with the current marble at its back. An ordinary turn moves one marble from the front to
//! the back, and adds the new one. So every round of 23 turns does the same thing. If the queue starts with `q0` to
//! `q21`, and the round's new marbles are `m1` to `m22`, then:
//!
//! ```text
//!     to the back:            q0 m1 q1 m2 ... q17 m18 m19     (37 marbles)
//!     kept by the player:     q18
//!     back to the front:      q19 m20 q20 m21 q21 m22         (6 marbles)
//! ```
//!
//! Only `q18` of each round matters, and it can be traced without any queue. A division says in which round it joined
//! the queue, and as which of the 37. Mostly that is a new marble, whose number is known. If not, it is a `q` of that
//! earlier round, and is traced in the same way. That takes under two steps on average.

mod inputs;
mod plain;

use std::collections::VecDeque;

use aoc_core::{limit, prelude::*};

const ROUND: usize = 23;
const TO_THE_BACK: usize = 37;
const TO_THE_FRONT: usize = 6;
/// By how many marbles a round advances along those that went to the back.
const ADVANCE: usize = 16;
/// The place in the queue of the marble that is kept.
const KEPT: usize = 18;

const MOST_MARBLES: usize = 1_000_000_000;
const MOST_PLAYERS: usize = 1_000_000;

struct Game {
    players: usize,
    last_marble: usize,
}

#[input]
fn game(text: &str) -> Result<Game> {
    let game = parse!(text, "{players} players; last marble is worth {last_marble} points"
        => Game { players, last_marble })?;
    ensure!(game.players > 0, "there are no players");
    limit(game.players, MOST_PLAYERS, "players")?;
    Ok(game)
}

/// Round 0, which is played out, as the circle is too small for the pattern. Gives the marble kept and the queue.
fn opening() -> (usize, Vec<usize>) {
    let mut queue = VecDeque::from([0]);
    for marble in 1..ROUND {
        queue.rotate_left(1);
        queue.push_back(marble);
    }
    queue.rotate_right(8);
    let mut queue = Vec::from(queue);
    let kept = queue.remove(0);
    queue.rotate_left(1);
    (kept, queue)
}

/// The marble that is kept in a round after the opening.
fn trace(mut round: usize, opening: &[usize]) -> usize {
    let mut place = KEPT;
    while round > 1 {
        // Find the round that put this marble here, and its position in `q0 m1 q1 m2 ... q21 m22`.
        let position;
        if place < TO_THE_FRONT {
            round -= 1;
            position = 2 * (KEPT + 1) + place;
        } else {
            let sent_before = ADVANCE * (round - 2) + place - TO_THE_FRONT;
            round = 1 + sent_before / TO_THE_BACK;
            let index = sent_before % TO_THE_BACK;
            position = if index < 2 * KEPT { index } else { index + 1 };
        }
        if position % 2 == 1 {
            return ROUND * round + position.div_ceil(2);
        }
        place = position / 2;
    }
    opening[place]
}

#[day(9, part = 1, answer = 398264, with(times = 1))]
#[example(answer = 550)]
#[day(9, part = 2, answer = 3192668625, with(times = 100))]
#[example(answer = 3682067)]
fn high_score(game: &Game, times: usize) -> Result<u64> {
    let last_marble = game.last_marble.saturating_mul(times);
    limit(last_marble, MOST_MARBLES, "marbles")?;
    let (first_kept, opening) = opening();
    let mut scores = vec![0; game.players];
    for round in 0..last_marble / ROUND {
        let marble = ROUND * (round + 1);
        let kept = if round == 0 { first_kept } else { trace(round, &opening) };
        scores[marble % game.players] += (marble + kept) as u64;
    }
    Ok(scores.into_iter().fold(0, u64::max))
}

//! Crab Combat: two players turn up a card each, and the winner of the round keeps both. Score the
//! winning deck, when the higher card wins (part 1), and when a round is settled by a smaller game
//! whenever both have enough cards (part 2).
//!
//! Most smaller games need not be played. Cards are distinct, so the highest is at least the number of
//! cards in the game. It never starts a game of its own, and so wins every round it is in. If player 1
//! holds it, they cannot run out, and they also win if the game repeats.
//!
//! A game that repeats goes round for ever. So a smaller game need not stop at the first repeat, nor
//! remember every position: it compares with one, which it replaces after 1, 2, 4... rounds (Brent's
//! method). The outermost game does stop at the first, where player 1's deck is scored as it stands.

mod inputs;
mod plain;

use std::collections::VecDeque;

use aoc_core::limit;
use aoc_core::prelude::*;
use itertools::Itertools;
use rustc_hash::FxHashSet;

const MOST_STEPS: usize = 60_000_000;

type Decks = [VecDeque<usize>; 2];

/// A player is the place of their deck.
const PLAYER_1: usize = 0;
const PLAYER_2: usize = 1;

#[input]
fn decks(text: &str) -> Result<Decks> {
    let (first, second) = parse!(text, ("Player 1:", lines(usize), "Player 2:", lines(usize)))?;
    // A card of 0 would start a game with an empty deck.
    ensure!(!first.contains(&0) && !second.contains(&0), "there is no card 0");
    if let Some(card) = first.iter().chain(&second).duplicates().next() {
        bail!("card {card} is dealt twice");
    }
    Ok([first.into(), second.into()])
}

struct Table {
    is_recursive: bool,
    /// Rounds played and cards copied, in all games together.
    steps: usize,
}

impl Table {
    /// Plays a round. Gives the winner of the game instead, if it is over.
    fn play_round(&mut self, decks: &mut Decks) -> Result<Option<usize>> {
        let Some(&first) = decks[PLAYER_1].front() else { return Ok(Some(PLAYER_2)) };
        let Some(&second) = decks[PLAYER_2].front() else { return Ok(Some(PLAYER_1)) };
        self.steps += 1;
        limit(self.steps, MOST_STEPS, "rounds and copied cards")?;
        decks[PLAYER_1].pop_front();
        decks[PLAYER_2].pop_front();

        let have_enough = decks[PLAYER_1].len() >= first && decks[PLAYER_2].len() >= second;
        let winner = if self.is_recursive && have_enough {
            self.steps += first + second;
            let copy =
                |player: usize, count: usize| decks[player].range(..count).copied().collect();
            self.smaller_game([copy(PLAYER_1, first), copy(PLAYER_2, second)])?
        } else if first > second {
            PLAYER_1
        } else {
            PLAYER_2
        };
        let won = if winner == PLAYER_1 { [first, second] } else { [second, first] };
        decks[winner].push_back(won[0]);
        decks[winner].push_back(won[1]);
        Ok(None)
    }

    fn smaller_game(&mut self, mut decks: Decks) -> Result<usize> {
        if decks[PLAYER_1].iter().max() > decks[PLAYER_2].iter().max() {
            return Ok(PLAYER_1);
        }
        let mut rounds = 1;
        loop {
            let remembered = decks.clone();
            for _ in 0..rounds {
                if let Some(winner) = self.play_round(&mut decks)? {
                    return Ok(winner);
                }
                if decks == remembered {
                    return Ok(PLAYER_1);
                }
            }
            rounds *= 2;
        }
    }
}

fn score(deck: &VecDeque<usize>) -> usize {
    deck.iter().rev().zip(1..).map(|(card, weight)| card * weight).sum()
}

#[day(22, part = 1, answer = 35002, with(is_recursive = false))]
#[example(answer = 137)]
#[day(22, part = 2, answer = 33346, with(is_recursive = true))]
#[example(answer = 137)]
fn winning_score(decks: &Decks, is_recursive: bool) -> Result<usize> {
    let mut decks = decks.clone();
    let mut table = Table { is_recursive, steps: 0 };
    let mut seen = FxHashSet::default();
    while seen.insert(decks.clone()) {
        table.steps += decks[PLAYER_1].len() + decks[PLAYER_2].len();
        if let Some(winner) = table.play_round(&mut decks)? {
            return Ok(score(&decks[winner]));
        }
    }
    ensure!(is_recursive, "the game never ends");
    Ok(score(&decks[PLAYER_1]))
}

//! Giant Squid: play the game, draw by draw.

use aoc_core::prelude::*;
use itertools::Itertools;

use super::{Game, SIZE};

pub struct Win {
    pub turn: usize,
    score: u128,
}

#[day(4, variant = "plain", input = super)]
fn first_and_last_winner(game: &Game) -> Result<(u128, u128)> {
    let wins = game.boards.iter().filter_map(|board| play(&game.draws, board.as_flattened()));
    let wins = wins.sorted_by_key(|win| win.turn).collect_vec();
    ensure!(!wins.is_empty(), "there is no winner");
    Ok((wins[0].score, wins[wins.len() - 1].score))
}

/// Plays one board, which is given row after row.
pub fn play(draws: &[u32], board: &[u32]) -> Option<Win> {
    // A marked square becomes `None`.
    let mut squares = board.iter().copied().map(Some).collect_vec();
    for (turn, &drawn) in draws.iter().enumerate() {
        for square in &mut squares {
            if *square == Some(drawn) {
                *square = None;
            }
        }
        let is_full_row = |y: usize| (0..SIZE).all(|x| squares[y * SIZE + x].is_none());
        let is_full_column = |x: usize| (0..SIZE).all(|y| squares[y * SIZE + x].is_none());
        if (0..SIZE).any(|line| is_full_row(line) || is_full_column(line)) {
            let unmarked: u128 = squares.into_iter().flatten().map(u128::from).sum();
            return Some(Win { turn, score: unmarked * u128::from(drawn) });
        }
    }
    None
}

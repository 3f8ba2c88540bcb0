//! Giant Squid: replace each number by the turn on which it is drawn. A line is complete on its
//! latest turn and a board wins on its earliest line, so no game has to be played.
//!
//! Boards that tie for first or last place must have the same score.

mod reference;
mod show;

use aoc_core::prelude::*;
use itertools::Itertools;
use rustc_hash::FxHashMap;

const SIZE: usize = 5;
const NEVER: usize = usize::MAX;

type Board<T> = [[T; SIZE]; SIZE];

#[derive(Debug)]
struct Game {
    draws: Vec<u32>,
    boards: Vec<Board<u32>>,
}

/// A board at the moment when it wins.
struct Win {
    turn: usize,
    last_drawn: u32,
    numbers: Board<u32>,
    marked: Board<bool>,
}

#[input]
fn game(text: &str) -> Result<Game> {
    let (draws, boards) = parse!(text, ("{,...}", sections(board)),
        board = "{a:row}\n{b:row}\n{c:row}\n{d:row}\n{e:row}" => [a, b, c, d, e],
        row = "{a} {b} {c} {d} {e}" => [a, b, c, d, e])?;
    Ok(Game { draws, boards })
}

#[day(4, answer = (19840, 14100))]
#[example(answer = (27456, 30780))]
fn first_and_last_winner(game: &Game) -> (Result<u128>, Result<u128>) {
    let wins = wins(game);
    let first = wins.iter().min_set_by_key(|win| win.turn);
    let last = wins.iter().max_set_by_key(|win| win.turn);
    (agreed_score(&first), agreed_score(&last))
}

fn wins(Game { draws, boards }: &Game) -> Vec<Win> {
    // Backwards, so that a number that is drawn again keeps its first turn.
    let turn_of: FxHashMap<u32, usize> = draws.iter().copied().zip(0..draws.len()).rev().collect();
    let wins = boards.iter().filter_map(|&numbers| {
        let turns = numbers.map(|row| row.map(|number| *turn_of.get(&number).unwrap_or(&NEVER)));
        let rows = turns.iter().filter_map(|row| row.iter().copied().max());
        let columns = (0..SIZE).filter_map(|x| turns.iter().map(|row| row[x]).max());
        let turn = rows.chain(columns).min()?;
        let marked = turns.map(|row| row.map(|drawn| drawn <= turn));
        Some(Win { turn, last_drawn: *draws.get(turn)?, numbers, marked })
    });
    wins.collect()
}

fn agreed_score(tied: &[&Win]) -> Result<u128> {
    let [win, others @ ..] = tied else { bail!("there is no winner: no board completes a line") };
    let agreed = others.iter().all(|other| score(other) == score(win));
    ensure!(agreed, "{} boards tie on draw {}, with different scores", tied.len(), win.turn + 1);
    Ok(score(win))
}

fn score(win: &Win) -> u128 {
    let squares = win.numbers.as_flattened().iter().zip(win.marked.as_flattened());
    let unmarked = squares.filter(|&(_, &marked)| !marked).map(|(&number, _)| u128::from(number));
    unmarked.sum::<u128>() * u128::from(win.last_drawn)
}

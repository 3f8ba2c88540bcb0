//! Giant Squid: play bingo on many boards. A board wins when a whole row or column has been drawn,
//! and scores its unmarked numbers times the number just drawn. Part 1 asks for the score of the
//! first board to win, and part 2 for that of the last.
//!
//! No game has to be played. Replace each number on a board by the turn on which it is drawn. A line
//! is complete on the latest of its turns, and the board wins on the earliest turn of any line.
//!
//! The last winner is the last of the boards that win at all. Boards that tie for first or last place
//! must have the same score.

mod inputs;
mod plain;
mod show;

use aoc_core::prelude::*;
use itertools::Itertools;
use rustc_hash::FxHashMap;

const SIZE: usize = 5;
/// The turn of a number that is not drawn.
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

fn wins(game: &Game) -> Vec<Win> {
    let mut turn_of = FxHashMap::default();
    for (turn, &number) in game.draws.iter().enumerate() {
        // A number that is drawn again keeps its first turn.
        turn_of.entry(number).or_insert(turn);
    }

    let mut wins = Vec::new();
    for &numbers in &game.boards {
        let turns = numbers.map(|row| row.map(|number| *turn_of.get(&number).unwrap_or(&NEVER)));
        let turn = winning_turn(&turns);
        if turn != NEVER {
            let marked = turns.map(|row| row.map(|drawn| drawn <= turn));
            wins.push(Win { turn, last_drawn: game.draws[turn], numbers, marked });
        }
    }
    wins
}

fn winning_turn(turns: &Board<usize>) -> usize {
    let mut earliest = NEVER;
    for line in 0..SIZE {
        let row_complete = turns[line].into_iter().fold(0, usize::max);
        let column_complete = turns.iter().map(|row| row[line]).fold(0, usize::max);
        earliest = earliest.min(row_complete).min(column_complete);
    }
    earliest
}

/// The one score of the boards that win on the same turn.
fn agreed_score(tied: &[&Win]) -> Result<u128> {
    let [win, others @ ..] = tied else { bail!("there is no winner: no board completes a line") };
    let agreed = others.iter().all(|other| score(other) == score(win));
    ensure!(agreed, "{} boards tie on draw {}, with different scores", tied.len(), win.turn + 1);
    Ok(score(win))
}

fn score(win: &Win) -> u128 {
    let mut unmarked = 0;
    for (&number, &is_marked) in win.numbers.as_flattened().iter().zip(win.marked.as_flattened()) {
        if !is_marked {
            unmarked += u128::from(number);
        }
    }
    unmarked * u128::from(win.last_drawn)
}

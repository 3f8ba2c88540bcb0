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

/// A board at the moment when it wins.
#[derive(Debug)]
struct Win {
    turn: usize,
    last_drawn: u32,
    numbers: Board<u32>,
    marked: Board<bool>,
}

#[input]
fn wins(text: &str) -> Result<Vec<Win>> {
    let (draws, boards) = parse!(text, ("{:u32,...}", sections(board)),
        board = "{a:row}\n{b:row}\n{c:row}\n{d:row}\n{e:row}" => [a, b, c, d, e],
        row = "{a} {b} {c} {d} {e}" => [a, b, c, d, e])?;
    let mut turn_of = FxHashMap::default();
    for (turn, &number) in draws.iter().enumerate() {
        // A number that is drawn again keeps its first turn.
        turn_of.entry(number).or_insert(turn);
    }

    let wins = boards.into_iter().filter_map(|numbers: Board<u32>| {
        let turns = numbers.map(|row| row.map(|number| *turn_of.get(&number).unwrap_or(&NEVER)));
        let rows = turns.iter().filter_map(|row| row.iter().max());
        let columns = (0..SIZE).filter_map(|x| turns.iter().map(|row| &row[x]).max());
        let turn = *rows.chain(columns).min()?;
        let marked = turns.map(|row| row.map(|drawn| drawn <= turn));
        Some(Win { turn, last_drawn: *draws.get(turn)?, numbers, marked })
    });
    Ok(wins.collect())
}

#[day(4, part = 1, answer = 19840)]
#[example(answer = 27456)]
fn first_winner(wins: &[Win]) -> Result<u128> {
    agreed_score(&wins.iter().min_set_by_key(|win| win.turn))
}

#[day(4, part = 2, answer = 14100)]
#[example(answer = 30780)]
fn last_winner(wins: &[Win]) -> Result<u128> {
    agreed_score(&wins.iter().max_set_by_key(|win| win.turn))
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

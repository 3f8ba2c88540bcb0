//! Giant Squid: play the game, draw by draw.

use aoc_core::prelude::*;
use aoc_core::{Unusual, scaled, unusual_inputs};
use itertools::Itertools;

#[generator(4, seed = 1)]
fn bingo(rng: &mut Rng, scale: f64) -> String {
    let mut numbers = (0..scaled(100, scale.sqrt(), 30) as u32).collect_vec();
    let mut draws = numbers.clone();
    rng.shuffle(&mut draws);
    let board = |_| {
        rng.shuffle(&mut numbers);
        numbers[..25].to_vec()
    };
    let mut boards = (0..scaled(100, scale, 2)).map(board).collect_vec();

    // No board may tie with the first or the last to win.
    let turn = |board: &Vec<u32>| play(&draws, board).map(|(turn, _)| turn);
    let turns = boards.iter().map(turn).collect_vec();
    for end in [turns.iter().min(), turns.iter().max()] {
        let mut is_taken = false;
        boards.retain(|board| Some(&turn(board)) != end || !std::mem::replace(&mut is_taken, true));
    }
    let row = |row: &[u32]| row.iter().map(|number| format!("{number:2}")).join(" ") + "\n";
    let mut boards = boards.iter().map(|board| board.chunks(5).map(row).join(""));
    format!("{}\n\n{}", draws.iter().join(","), boards.join("\n"))
}

#[day(4, part = 1, variant = "plain")]
fn first_winner(text: &str) -> Result<u128> {
    Ok(wins(text)?.into_iter().min().ok_or("no winner")?.1)
}

#[day(4, part = 2, variant = "plain")]
fn last_winner(text: &str) -> Result<u128> {
    Ok(wins(text)?.into_iter().max().ok_or("no winner")?.1)
}

fn wins(text: &str) -> Result<Vec<(usize, u128)>> {
    let mut words = text.split_whitespace();
    let draws: Vec<u32> = words.next().unwrap_or("").split(',').map(str::parse).try_collect()?;
    let squares: Vec<u32> = words.map(str::parse).try_collect()?;
    Ok(squares.chunks_exact(25).filter_map(|board| play(&draws, board)).collect())
}

/// The turn on which the board wins, and its score.
fn play(draws: &[u32], board: &[u32]) -> Option<(usize, u128)> {
    let mut left = board.iter().copied().map(Some).collect_vec();
    for (turn, &drawn) in draws.iter().enumerate() {
        for square in left.iter_mut().filter(|square| **square == Some(drawn)) {
            *square = None;
        }
        let is_full = |first: usize, step: usize| (0..5).all(|i| left[first + i * step].is_none());
        if (0..5).any(|line| is_full(5 * line, 1) || is_full(line, 5)) {
            let unmarked: u128 = left.into_iter().flatten().map(u128::from).sum();
            return Some((turn, unmarked * u128::from(drawn)));
        }
    }
    None
}

/// A game whose boards have these top rows, above numbers that are never drawn.
fn game(draws: &str, top_rows: &[&str]) -> String {
    let boards = top_rows.iter().map(|row| format!("\n\n{row}{}", "\n50 50 50 50 50".repeat(4)));
    draws.to_owned() + &String::from_iter(boards)
}

unusual_inputs!(
    4,
    [
        Unusual::new(game("1,2,3,4", &["1 2 3 4 5"])).refused(1, "no winner"),
        Unusual::new(game("1,2,3,4,6,5", &["1 2 3 4 5", "1 2 3 6 5"]).replacen("50", "51", 1))
            .refused(1, "2 boards tie on draw 6")
            .refused(2, "2 boards tie on draw 6"),
        Unusual::new(game("1,2,3,4,5", &["1 2 3 4 5", "5 4 3 2 1"])).gives(1, 5000),
        Unusual::new(game("1,2,3,4,5", &["1 2 3 4 5", "6 7 8 9 10"])).gives(2, 5000),
        Unusual::new(game("1,2,1,3,4,5,1", &["1 2 3 4 5"])).gives(1, 5000),
    ]
);

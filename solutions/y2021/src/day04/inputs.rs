//! Giant Squid: games with one first winner and one last.

use aoc_core::prelude::*;
use aoc_core::{Unusual, scaled, unusual_inputs};
use itertools::Itertools;

use super::SIZE;
use super::plain::play;

#[generator(4, seed = 1)]
fn bingo(rng: &mut Rng, scale: f64) -> String {
    let mut numbers = (0..scaled(100, scale.sqrt(), 30) as u32).collect_vec();
    loop {
        let mut draws = numbers.clone();
        rng.shuffle(&mut draws);
        let mut boards = Vec::new();
        for _ in 0..scaled(100, scale, 2) {
            rng.shuffle(&mut numbers);
            boards.push(numbers[..SIZE * SIZE].to_vec());
        }

        let turns = boards.iter().filter_map(|board| play(&draws, board)).map(|win| win.turn);
        let turns = turns.sorted().collect_vec();
        let has_tie = turns[0] == turns[1] || turns[turns.len() - 2] == turns[turns.len() - 1];
        if !has_tie {
            let boards = boards.iter().map(|board| board.chunks(SIZE).map(row).join("")).join("\n");
            return format!("{}\n\n{boards}", draws.iter().join(","));
        }
    }
}

fn row(numbers: &[u32]) -> String {
    numbers.iter().map(|number| format!("{number:2}")).join(" ") + "\n"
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

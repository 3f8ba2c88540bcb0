//! 2021 day 4 and 2024 day 21.

use super::{answers, refuses};

/// A game whose boards have these top rows, above numbers that are never drawn.
fn bingo(draws: &str, top_rows: &[&str]) -> String {
    let boards = top_rows.iter().map(|row| format!("\n\n{row}{}", "\n50 50 50 50 50".repeat(4)));
    draws.to_owned() + &boards.collect::<String>()
}

#[test]
fn bingo_games() {
    let tie = bingo("1,2,3,4,6,5", &["1 2 3 4 5", "1 2 3 6 5"]).replacen("50", "51", 1);
    refuses(&[
        ("2021 4 1", &bingo("1,2,3,4", &["1 2 3 4 5"]), "no winner"),
        ("2021 4 1", &tie, "2 boards tie on draw 6"),
        ("2021 4 2", &tie, "2 boards tie on draw 6"),
    ]);
    answers(&[
        ("2021 4 1", &bingo("1,2,3,4,5", &["1 2 3 4 5", "5 4 3 2 1"]), "5000"),
        ("2021 4 2", &bingo("1,2,3,4,5", &["1 2 3 4 5", "6 7 8 9 10"]), "5000"),
    ]);
}

#[test]
fn door_codes() {
    refuses(&[
        ("2024 21 1", "12B4A", "expected a number"),
        ("2024 21 1 --with robots=81", "123A", "the limit is 80 robots"),
        ("2024 21 1 --with robots=80", "1717171717171717171A", "limit of 128 bits"),
    ]);
    answers(&[("2024 21 1 --with robots=0", "3A", "12")]);
}

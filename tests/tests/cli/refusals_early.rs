//! Inputs with no answer, or with several, for 2022 days 1-10, 12, 13 and 25, 2021 day 4 and
//! 2024 day 21; and the odd inputs beside them that do have one.

use tests::{Program, Sandbox};

/// Checks that `field` of each puzzle's outcome on each text satisfies `agrees`.
fn expect(field: &str, agrees: fn(&str, &str) -> bool, cases: &[(&str, &str, &str)]) {
    let sandbox = Sandbox::new(Program::Aoc);
    for (which, text, expected) in cases {
        let outcome = &sandbox.solve(which, text)[0];
        let is_right = outcome[field].as_str().is_some_and(|actual| agrees(actual, expected));
        assert!(is_right, "{which} on {text:?}: expected {expected:?} in {outcome}");
    }
}

/// A game whose boards have these top rows, above numbers that are never drawn.
fn bingo(draws: &str, top_rows: &[&str]) -> String {
    let boards = top_rows.iter().map(|row| format!("\n\n{row}{}", "\n50 50 50 50 50".repeat(4)));
    draws.to_owned() + &boards.collect::<String>()
}

#[test]
fn an_input_without_one_answer_is_refused_with_the_cause() {
    let tie = bingo("1,2,3,4,6,5", &["1 2 3 4 5", "1 2 3 6 5"]).replacen("50", "51", 1);
    let cases = [
        ("2022 1 2", "5\n\n6", "no top 3 among 2 elves"),
        ("2022 2 1", "A X\nD Y", "given.txt:2:1"),
        ("2022 3 1", "abcab", "odd number of items"),
        ("2022 3 1", "abcd", "one shared item, found 0"),
        ("2022 3 1", "abba", "one shared item, found 2"),
        ("2022 3 1", "a1ab", "must be a letter"),
        ("2022 3 2", "aa\naa", "fewer than three elves"),
        ("2022 4 1", "1-2,9-3", "runs backwards"),
        ("2022 5 1", "[A]\n 1   2\n\nmove 1 from 2 to 1", "move 1: stack 2 is empty"),
        ("2022 5 2", "[A]\n 1   2\n\nmove 2 from 1 to 2", "move 1: stack 1 is empty"),
        ("2022 5 1", "[A]\n 1   2\n\nmove 1 from 1 to 3", "no stack 3"),
        ("2022 5 1", "[A]\n 1   3\n\nmove 1 from 1 to 2", "not numbered"),
        ("2022 5 1", "[A]\n[B] [C]\n 1   2 \n\nmove 1 from 1 to 2", "leading spaces"),
        ("2022 5 1", "[A]\n    [C]\n 1   2\n\nmove 1 from 2 to 1", "leading spaces"),
        ("2022 6 1", "abcabcabc", "no marker"),
        ("2022 7 1", "$ ls\n5 a", "must begin with"),
        ("2022 7 1", "$ cd /\n$ cd ..", "nothing is above /"),
        ("2022 7 1", "$ cd /\n$ ls\n5 a\n$ ls\n6 a", "another size"),
        ("2022 8 1", "123\n45", "given.txt:2:"),
        ("2022 9 1", "R 4000000000", "the limit is 5000000"),
        ("2022 9 1 --with knots=0", "R 1", "from 1 to"),
        ("2022 10 1", "noop\naddx 4", "ends after 3 cycles"),
        ("2022 10 2", &"noop\n".repeat(239), "before the screen is drawn"),
        ("2022 10 2", &"noop\n".repeat(240), "not all letters"),
        ("2022 12 1", "SbdE", "no path"),
        ("2022 12 2", "SbdE", "no path"),
        ("2022 12 1", "SbSE", "exactly one S"),
        ("2022 12 1", "Sbc", "exactly one E"),
        ("2022 12 1", "Sb#E", "no elevation"),
        ("2022 13 1", "[[7],8]\n[7,[8]]", "ties with the one above"),
        ("2022 13 2", "[6]\n[7]", "ties with the divider [[6]]"),
        ("2022 13 1", "[[7]\n[7]", "given.txt:1:5"),
        ("2022 25 1", "1=3", "given.txt:1:3"),
        ("2021 4 1", &bingo("1,2,3,4", &["1 2 3 4 5"]), "no winner"),
        ("2021 4 1", &tie, "2 boards tie on draw 6"),
        ("2021 4 2", &tie, "2 boards tie on draw 6"),
        ("2024 21 1", "12B4A", "expected a number"),
        ("2024 21 1 --with robots=81", "123A", "the limit is 80 robots"),
        ("2024 21 1 --with robots=80", "1717171717171717171A", "limit of 128 bits"),
    ];
    expect("error", |error, words| error.contains(words), &cases);
}

#[test]
fn an_odd_input_with_one_answer_gets_it() {
    let cases = [
        ("2022 1 1", "18446744073709551615\n1", "18446744073709551616"),
        ("2022 3 2", "abc\ncde\nfgc", "3"),
        ("2022 5 1", "[A]\n[B] [C]\n 1   2\n\nmove 1 from 1 to 2", "BA"),
        ("2022 5 1", "[A]\n[B]\n 1   2\n\nmove 2 from 1 to 1", "A"),
        ("2022 7 2", "$ cd /\n$ ls\ndir a\n9 b\n$ cd a\n$ ls\n4 c", "4"),
        ("2022 9 1", "R 100000\nU 100000", "199999"),
        ("2022 9 1 --with knots=1", "R 0\nL 2", "3"),
        ("2022 12 2", "SzabcdefghijklmnopqrstuvwxyE", "25"),
        ("2022 13 1", "[1, 20]\n[1, 3]\n\n[6]\n[007]", "2"),
        ("2022 25 1", "1=\n-2", "0"),
        ("2022 25 1", "=\n=", "-1"),
        ("2022 25 1", &format!("{}\n1", "2".repeat(99)), &format!("1{}", "=".repeat(99))),
        ("2021 4 1", &bingo("1,2,3,4,5", &["1 2 3 4 5", "5 4 3 2 1"]), "5000"),
        ("2021 4 2", &bingo("1,2,3,4,5", &["1 2 3 4 5", "6 7 8 9 10"]), "5000"),
        ("2024 21 1 --with robots=0", "3A", "12"),
    ];
    expect("answer", |answer, expected| answer == expected, &cases);
}

//! 2022 days 20 to 25.

use super::{Expected, answers, gives, refuses};

/// Day 21 on these lines, with commas between them.
#[track_caller]
fn monkeys_give(jobs: &str, parts: [Expected; 2]) {
    gives("2022 21", &jobs.replace(", ", "\n"), parts);
}

#[test]
fn mixing_needs_exactly_one_zero() {
    gives("2022 20", "4\n5\n6", [Err("no zero"); 2]);
    gives("2022 20", "0\n5\n0", [Err("more than one zero"); 2]);
    gives("2022 20", "0", [Ok("0"); 2]);
    gives("2022 20", &"1\n".repeat(250_001), [Err("limit of 250000 numbers"); 2]);
}

#[test]
fn mixing_takes_the_widest_numbers() {
    // In a circle of three, the coordinates are each number once.
    let sum = i128::from(i64::MIN) * 2;
    let answers = [sum.to_string(), (sum * 811_589_153).to_string()];
    gives("2022 20", &format!("{0}\n0\n{0}", i64::MIN), [Ok(&answers[0]), Ok(&answers[1])]);
}

#[test]
fn monkeys_who_cannot_yell_are_named() {
    monkeys_give("humn: 1", [Err("no monkey is called root"); 2]);
    monkeys_give("root: humn + owl, humn: 1", [Err("given.txt:1:14"); 2]);
    monkeys_give("root: a + a, a: 1, a: 2", [Err("a second monkey is called a"); 2]);
    monkeys_give("root: humn + a, a: humn * root, humn: 1", [Err("a cycle"); 2]);
    monkeys_give("root: humn + humn, humn: 1, a: a + a", [Err("a waits for itself"); 2]);
    monkeys_give("root: humn + a, a: b / c, b: 5, c: 0, humn: 1", [Err("by zero"); 2]);
    let squares = "root: humn + a, a: b * b, b: c * c, c: 99999999999, humn: 1";
    monkeys_give(squares, [Err("limit of 128 bits"); 2]);
}

#[test]
fn each_part_of_the_riddle_stands_alone() {
    let riddle = |job: &str, k: i32, other: i32| {
        format!("root: a + other, a: {job}, k: {k}, other: {other}, humn: 7")
    };
    monkeys_give(&riddle("humn / k", 2, 5), [Err("not exact"), Ok("10")]);
    monkeys_give(&riddle("k / humn", 42, -3), [Ok("3"), Ok("-14")]);
    monkeys_give(&riddle("k / humn", 42, 0), [Ok("6"), Err("no solution")]);
    monkeys_give(&riddle("k / humn", 0, 4), [Ok("4"), Err("no solution")]);
    monkeys_give(&riddle("humn * k", 2, 5), [Ok("19"), Err("no solution")]);
    monkeys_give(&riddle("humn * k", 0, 0), [Ok("0"), Err("many solutions")]);
    monkeys_give(&riddle("humn * humn", 0, 9), [Ok("58"), Err("limit is one route")]);
    monkeys_give(&riddle("k + k", 1, 2), [Ok("4"), Err("never hears from humn")]);
    monkeys_give("root: 8", [Ok("8"), Err("no two numbers")]);
}

#[test]
fn a_chain_of_monkeys_may_be_deep() {
    let chain: String = (0..50_000).map(|i| format!("m{}: m{i} + one, ", i + 1)).collect();
    let jobs = chain + "m0: humn * one, one: 1, humn: 5, root: m50000 - one";
    monkeys_give(&jobs, [Ok("50004"), Ok("-49999")]);
}

#[test]
fn whole_laps_of_the_board_are_skipped() {
    // Laps are 2 on the flat and 8 on the cube. One more step ends in row 1, column 4.
    let board = "  ..\n  ..\n........\n........\n  ..\n  ..";
    gives("2022 22", &format!("{board}\n\n8000000000000000001"), [Ok("1016"); 2]);
}

#[test]
fn a_board_that_is_no_cube_has_only_part_1() {
    gives("2022 22", "...\n...\n\n4R1", [Ok("2009"), Err("does not fold into a cube")]);
    gives("2022 22", "....\n  ...\n\n2R1", [Ok("2013"), Err("does not fold into a cube")]);
    gives("2022 22", "###\n...\n\n1", [Err("no open tile"), Err("cube")]);
    gives("2022 22", "..\n.x\n\n1", [Err("given.txt:2:2"); 2]);
}

#[test]
fn a_board_with_trimmed_lines_is_refused() {
    let trimmed = "..\n  ..\n........\n........\n  ..\n  ..\n\n3R3";
    gives("2022 22", trimmed, [Err("the first line may have lost its leading spaces"); 2]);
    gives(
        "2022 22",
        "..\n.\n..\n.\n\n3R3",
        [Err("every line may have lost its leading spaces"); 2],
    );
}

#[test]
fn a_scan_needs_an_elf() {
    gives("2022 23", "...\n...", [Err("no elves"); 2]);
    gives("2022 23", "...\n.#.", [Ok("0"), Ok("1")]);
}

#[test]
fn a_valley_without_a_path_is_refused() {
    gives("2022 24", "#.###\n#...#\n#>>>#\n###.#", [Err("no path"); 2]);
    // Blizzards that fill the row sweep the walker to the right, and never back.
    gives("2022 24", "#.####\n#>>>.#\n####.#", [Ok("5"), Err("no path")]);
}

#[test]
fn a_valley_needs_its_walls() {
    gives("2022 24", "#.#\n#.#", [Err("no ground"); 2]);
    gives("2022 24", "#..#\n#..#\n##.#", [Err("exactly one gate"); 2]);
    gives("2022 24", "#.##\n#.##\n##.#", [Err("given.txt:2:3"); 2]);
    gives("2022 24", "#.##\n#.#\n##.#", [Err("a row of 4 tiles"); 2]);
}

#[test]
fn fuel_numbers_have_any_length_and_sign() {
    refuses(&[("2022 25 1", "1=3", "given.txt:1:3")]);
    answers(&[
        ("2022 25 1", "1=\n-2", "0"),
        ("2022 25 1", "=\n=", "-1"),
        ("2022 25 1", &format!("{}\n1", "2".repeat(99)), &format!("1{}", "=".repeat(99))),
    ]);
}

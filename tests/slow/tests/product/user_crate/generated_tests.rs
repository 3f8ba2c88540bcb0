//! The tests that the attributes generate, with default features off.

use tests::{Ran, UserCrate};

const DAYS: &str = r#"
#![deny(warnings)]
#![forbid(unsafe_code)]

mod y2030 {
    use aoc_core::prelude::*;

    #[input]
    fn numbers(text: &str) -> Result<Vec<i64>> {
        parse!(text, lines(i64))
    }

    #[day(1, part = 1, answer = 6, with(sign = 1))]
    #[example(answer = 4)]
    #[day(1, part = 2, answer = -6, with(sign = -1))]
    #[example(file = "long", answer = -9)]
    #[example(text = "2", answer = 20, with(sign = 10))]
    fn total(numbers: &[i64], sign: i64) -> i64 {
        sign * numbers.iter().sum::<i64>()
    }

    #[day(1, part = 2, variant = "plain")]
    fn countdown(numbers: Vec<i64>) -> i64 {
        numbers.into_iter().fold(0, |left, number| if number == 2 && left == 0 { 20 } else { left - number })
    }

    #[day(2, part = 1)]
    #[example(text = "1000000", answer = 1_000_000)]
    fn deep(numbers: &[i64]) -> i64 {
        if numbers[0] == 0 { 0 } else { 1 + deep(&[numbers[0] - 1]) }
    }
}
"#;

fn project(name: &str, source: &str) -> UserCrate {
    let project = UserCrate::new(name, false);
    project.write("src/lib.rs", source).write("inputs/2030/01.txt", "1\r\n2\r\n3\r\n");
    project.write("data/2030/01-example.txt", "4").write("inputs/2030/01-long.txt", "4\n5");
    project
}

fn tests_that_are(verdict: &str, ran: &Ran) -> Vec<String> {
    let lines = ran
        .stdout
        .lines()
        .filter_map(|line| line.strip_prefix("test y2030::")?.split_once(" ... "));
    let mut names: Vec<String> = lines
        .filter(|(_, said)| said.starts_with(verdict))
        .map(|(name, _)| name.to_owned())
        .collect();
    names.sort();
    names
}

#[test]
fn each_attribute_is_one_named_test() {
    let ran = project("named", DAYS)
        .cargo("test --lib")
        .exits(0)
        .prints("ignored, no answer is recorded yet");
    let passed = [
        "day01_part1_answer",
        "day01_part1_example",
        "day01_part2_answer",
        "day01_part2_example",
        "day01_part2_example_long",
        "day01_part2_plain",
        "day02_part1_example",
    ];
    assert_eq!(tests_that_are("ok", &ran), passed);
    assert_eq!(tests_that_are("ignored", &ran), ["day02_part1_answer"]);
}

#[test]
fn a_changed_answer_fails_exactly_its_tests() {
    let ran = project("changed", &DAYS.replace("answer = -6", "answer = -7"))
        .cargo("test --lib")
        .exits(101);
    assert_eq!(tests_that_are("FAILED", &ran), ["day01_part2_answer", "day01_part2_plain"]);
    ran.prints("expected: -7\n  actual: -6");
}

#[test]
fn a_missing_input_fails_its_tests_but_not_the_examples() {
    let project = project("missing", DAYS);
    project.write("inputs/2030/01.txt", "");
    project
        .cargo("test --lib")
        .exits(101)
        .prints("inputs/2030/01.txt is empty")
        .prints("aoc download 2030 1");
    project.cargo("test --lib example").exits(0).prints("4 passed");
}

#[test]
fn the_year_may_come_from_the_crate_or_the_environment() {
    let source =
        "#[aoc_core::day(1, part = 1, answer = 5)] fn length(text: &str) -> usize { text.len() }";
    project("advent2030", source).cargo("test --lib").exits(0).prints("1 passed");
    Ran::of(project("advent", source).command("test --lib").env("AOC_YEAR", "2030"))
        .exits(0)
        .prints("1 passed");
}

#[test]
fn the_expansions_are_clean_under_pedantic_lints() {
    project("pedantic", DAYS)
        .cargo("clippy --all-targets -- -D warnings -D clippy::pedantic")
        .exits(0);
}

#[test]
fn ignore_skips_the_real_input_of_its_own_day_and_no_example() {
    let source = DAYS
        .replace("sign = -1))]", "sign = -1))] #[ignore = \"it is slow\"]")
        .replace("variant = \"plain\")]", "variant = \"plain\")] #[cfg_attr(test, ignore)]");
    let project = project("ignoring", &source);
    let ran = project.cargo("test --lib day01").exits(0).prints("ignored, it is slow");
    assert_eq!(tests_that_are("ignored", &ran), ["day01_part2_answer", "day01_part2_plain"]);
    ran.prints("day01_part2_plain_examples ... ok").prints("5 passed");
    project.cargo("test --lib day01 -- --ignored").exits(0).prints("2 passed");
}

#[test]
fn ignore_also_skips_an_answer_in_answers_toml() {
    let source = "aoc_core::main!(); #[aoc_core::day(1, part = 1)] fn one(_: &str) -> u8 { 1 }";
    let project = UserCrate::new("skipping2030", true);
    project.write("inputs/2030/01.txt", "x").write("inputs/answers.toml", "[2030.01]\npart1 = 2");
    project.write("src/main.rs", source).cargo("test").exits(101).prints("expected: 2");
    project
        .write("src/main.rs", source.replace("fn one", "#[ignore] fn one"))
        .cargo("test")
        .exits(0);
}

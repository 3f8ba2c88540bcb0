//! `run` and `list`: choosing puzzles, and what is printed.

use std::io::Write;
use std::process::Stdio;

use serde_json::json;
use tests::{Program, Ran, Sandbox};

pub fn sample() -> Sandbox {
    let sandbox = Sandbox::new(Program::Sample);
    sandbox.write("inputs/2030/01.txt", "1\n2\n3\n").write("data/2030/01-example.txt", "4\n");
    sandbox
}

#[test]
fn json_has_the_documented_fields() {
    let mut line = sample().run("run 2030 1 2 --json").exits(0).json().remove(0);
    assert!(line["parse_ns"].take().is_u64() && line["solve_ns"].take().is_u64());
    let expected = json!({
        "year": 2030, "day": 1, "part": 2, "variant": null, "input": "inputs/2030/01.txt", "input_kind": "personal",
        "answer": "60", "expected": "60", "status": "right", "error": null, "over_limit": false, "parse_ns": null, "solve_ns": null,
    });
    assert_eq!(line, expected);
}

#[test]
fn the_table_is_aligned_and_has_a_total_and_no_escapes() {
    let ran = sample().run("2030 1").exits(0).prints("2 right in ");
    let column = |line: &str, word| line[..line.rfind(word).unwrap()].chars().count();
    let lines: Vec<&str> = ran.stdout.lines().collect();
    assert_eq!(column(lines[0], "answer"), column(lines[2], "60"));
    assert_eq!(column(lines[0], "verdict"), column(lines[1], "right"));
    assert!(lines[3].starts_with("total") && !ran.stdout.contains('\x1b') && ran.stderr.is_empty());
}

#[test]
fn a_day_alone_means_the_newest_year_that_has_it() {
    assert_eq!(sample().run("1 --json").exits(0).column("year"), ["2030", "2030"]);
}

#[test]
fn a_wrong_answer_shows_both_values() {
    sample()
        .write("inputs/2030/01.txt", "7")
        .run("run 1 1")
        .exits(1)
        .prints("wrong")
        .prints("7 (expected 6)");
}

#[test]
fn a_wrong_call_names_the_choices() {
    let sandbox = sample();
    for (call, message) in [
        ("run 2030 9", "day 9 of 2030; days to choose from: 1, 2"),
        ("list 2016", "years to choose from: 2029, 2030"),
        ("run 26", "a day is from 1 to 25"),
        ("run day1", "is a plain number"),
        ("run --example 1", "If 1 is the puzzle, put it before --example"),
        ("run --example 2030 2", "If 2030 is the puzzle, put it before --example"),
        ("run 1 3", "a part is 1 or 2"),
        ("run 2029 1 2", "parts to choose from: 1"),
        ("run 1 --variant plian", "variants to choose from: backward, hasty"),
        ("run 1 --with facter=2", "called `facter`: these parts take `factor`"),
        ("run 1 --with factor", "write it as NAME=VALUE"),
        ("run --input x.txt", "--input is about one day"),
        ("run --timeout 0", "above zero"),
        ("generate 2029 1", "has no #[generator(1)]"),
        ("lst", "unrecognized subcommand"),
    ] {
        sandbox.run(call).exits(2).says(message);
    }
}

#[test]
fn a_changed_value_leaves_the_answer_unchecked() {
    let ran = sample().run("run 1 --with factor=10 --json").exits(0);
    assert_eq!(ran.column("answer"), ["60", "60"]);
    assert_eq!(ran.column("status"), ["unchecked", "right"]);
    sample().run("run 1 --with factor=-1").exits(1).says("`factor` takes a value of type u32");
}

#[test]
fn examples_run_with_their_own_values_and_answers() {
    let sandbox = sample();
    assert_eq!(sandbox.run("run 1 --example --json").exits(0).column("expected"), ["10", "8"]);
    sandbox.write("inputs/2030/01-saved.txt", "9");
    assert_eq!(sandbox.run("run 1 --example saved --json").exits(0).column("answer"), ["9", "90"]);
    sandbox.run("run 1 --example other").exits(1).says("inputs/2030/01-other.txt is missing");
}

#[test]
fn a_variant_is_held_to_the_main_answer() {
    let ran = sample().run("run 1 --variant backward --json").exits(0);
    assert_eq!([ran.column("variant"), ran.column("status")], [["backward"], ["right"]]);
}

#[test]
fn standard_input_is_an_input() {
    let sandbox = sample();
    let mut command = sandbox.command("run 1 1 --input - --json");
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    child.stdin.take().unwrap().write_all(b"20\r\n22\r\n").unwrap();
    let ran = Ran::from(child.wait_with_output().unwrap()).exits(0);
    assert_eq!([ran.column("answer"), ran.column("status")], [["42"], ["unchecked"]]);
}

#[test]
fn list_shows_variants_answers_inputs_and_source() {
    let sandbox = sample();
    let table = sandbox.run("list").exits(0).prints("backward").prints("missing").stdout;
    // The source's path is as the compiler gave it.
    assert!(table.replace('\\', "/").contains("examples/sample.rs:"), "{table}");
    let ran = sandbox.run("list 1 --json").exits(0);
    assert_eq!(ran.column("variant"), ["-", "backward", "-", "hasty"]);
    assert_eq!(ran.column("answer"), ["6", "-", "60", "-"]);
}

#[test]
fn a_reader_that_leaves_early_is_no_failure() {
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    assert_eq!(Ran::of(sample().command("list").stdout(writer)).exits(0).stderr, "");
}

#[test]
fn a_seed_always_generates_the_same_input() {
    let sandbox = sample();
    let generate = |flags| {
        sandbox.run(&format!("generate 2030 1 {flags}")).exits(0).says("--with factor=3").stdout
    };
    assert_eq!(generate("--seed 5"), generate("--seed 5"));
    assert_ne!(generate("--seed 5"), generate("--seed 6"));
    assert_eq!(generate("--scale 0.1").lines().count(), 51);
}

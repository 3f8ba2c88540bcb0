//! `check`, and the `answers.toml` of an input set.

use tests::{Program, Ran, Sandbox};

use crate::run::sample;

fn check(answers: &str) -> Ran {
    let sandbox = Sandbox::new(Program::Sample);
    sandbox
        .write("set/2030/01.txt", "4")
        .write("set/2030/01-two.txt", "2")
        .write("set/answers.toml", answers);
    sandbox.run("check set --json")
}

#[test]
fn recorded_parts_are_checked_and_unsolved_ones_counted() {
    let ran = check(
        "[2030.01]\npart2 = '40'\n[2030.01-two]\nwith.factor = 4\npart1 = 8\n[2030.09]\npart1 = '1'",
    );
    assert_eq!(ran.exits(0).says("1 answer with no solver").column("answer"), ["40", "8"]);
}

#[test]
fn a_wrong_answer_or_a_missing_file_fails() {
    let ran =
        check("[2030.01]\npart1 = '5'\n[2030.01-gone]\npart1 = '1'\n[2030.01-two]\npart1 = '2'")
            .exits(1);
    assert_eq!(ran.says("01-gone.txt is missing").column("status"), ["wrong", "error", "right"]);
}

#[test]
fn checking_nothing_is_an_error() {
    check("[2030.09]\npart1 = '1'").exits(1).says("nothing was checked");
    sample().run("check data").exits(1).says("no answers.toml");
    sample().run("check 2030").exits(2).says("not a folder");
}

#[test]
fn a_malformed_file_is_pointed_into() {
    for (answers, message) in [
        ("[2030.01\n", "set/answers.toml:1:9"),
        ("[2030.1]\npart1 = '4'", "such as [2022.04]"),
        ("[2030.01]\nprat1 = '4'", "set/answers.toml:2:1"),
        ("[2030.01]\npart1 = [4]", "set/answers.toml:2:9"),
        (
            "[2030.01]\nwith.facter = 2\npart1 = '8'",
            "set/answers.toml, [2030.01]: there is no `with` value called `facter`",
        ),
    ] {
        check(answers).exits(1).says(message);
    }
}

#[test]
fn with_no_folder_the_attributes_are_checked() {
    let ran = sample().write("inputs/2029/01.txt", "x").run("check --json").exits(0);
    assert_eq!(ran.column("answer"), ["-1", "10", "8", "6", "60"]);
}

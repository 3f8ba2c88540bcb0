//! Every suggested pattern compiles, has the type that is claimed for it, and reads its whole input.

use std::fmt::Write;
use std::fs;
use std::path::{Path, PathBuf};

use tests::{Program, Ran, Sandbox, UserCrate, shared_set, workspace};

fn inputs_in(set: &Path) -> Vec<PathBuf> {
    let years =
        fs::read_dir(set).unwrap().map(|year| year.unwrap().path()).filter(|year| year.is_dir());
    let mut files: Vec<PathBuf> = years
        .flat_map(|year| fs::read_dir(year).unwrap())
        .map(|file| file.unwrap().path())
        .collect();
    files.sort();
    files
}

/// Builds and runs a program of all the suggestions, and returns them.
fn try_suggestions(name: &str, files: &[PathBuf]) -> Vec<String> {
    let sandbox = Sandbox::new(Program::Aoc);
    let (mut statements, mut cases) = (Vec::new(), String::new());
    for file in files {
        let shown = Ran::of(sandbox.command("inspect --lines 0 --input").arg(file)).exits(0).stdout;
        let statement = shown.lines().last().unwrap().to_owned();
        let untyped = statement.split_once(" = ").unwrap().1;
        writeln!(cases, "({file:?}, |text| {{ {statement} let parsed = {untyped} Ok(()) }}),")
            .unwrap();
        statements.push(statement);
    }
    let program = format!(
        "#![allow(unused_variables)]
        use aoc_core::prelude::*;
        const CASES: &[(&str, fn(&str) -> Result<()>)] = &[{cases}];
        fn main() {{
            for (file, read) in CASES {{
                match read(&std::fs::read_to_string(file).unwrap()) {{
                    Ok(()) => println!(\"read\"),
                    Err(error) => eprintln!(\"{{file}}: {{error}}\"),
                }}
            }}
        }}"
    );
    let ran = UserCrate::new(name, false).write("src/main.rs", program).cargo("run -q").exits(0);
    assert_eq!(ran.stdout.lines().count(), files.len(), "{}", ran.stderr);
    statements
}

#[test]
fn suggestions_read_our_own_inputs() {
    let files = inputs_in(&workspace().join("solutions/data"));
    assert!(try_suggestions("suggested_stock", &files).len() >= 54);
}

#[test]
#[ignore = "needs ../shared"]
fn suggestions_read_other_accounts_and_odd_inputs() {
    let sets = ["norvig", "blogs", "bxt", "taifu", "examples", "edge", "beyond"];
    let files: Vec<PathBuf> = sets.iter().flat_map(|set| inputs_in(&shared_set(set))).collect();
    assert!(try_suggestions("suggested_others", &files).len() > 200);
}

#[test]
#[ignore = "needs ../shared"]
fn suggestions_read_every_puzzle_and_most_are_structured() {
    let files = inputs_in(&shared_set("fornwall"));
    let statements = try_suggestions("suggested_all", &files);
    assert_eq!(statements.len(), 262);

    // Which inputs are pictures is known from the sketches, which were not made by the code under test.
    let sketches = fs::read_to_string(workspace().join("../shared/patterns.tsv")).unwrap();
    let is_picture = |pattern: &str| {
        let outside_templates = pattern.split('"').step_by(2);
        outside_templates
            .flat_map(|code| code.split(['(', ')', ',', ' ']))
            .any(|word| word == "grid" || word == "drawing")
    };
    let pictures: Vec<&str> = sketches
        .lines()
        .filter(|line| is_picture(&line.replace('\t', " ")))
        .flat_map(|line| line.split(['\t', ' ']))
        .collect();
    let mut structured = 0;
    for (file, statement) in files.iter().zip(&statements) {
        let year = file.parent().unwrap().file_name().unwrap().display();
        let puzzle = format!(
            "{year}/{}",
            file.file_stem().unwrap().to_str().unwrap().trim_start_matches('0')
        );
        assert!(
            !statement.contains("Grid<") || pictures.contains(&puzzle.as_str()),
            "{puzzle} is no picture: {statement}"
        );
        // Stricter than need be: an `any` on a run of marks such as `<=` counts against the suggestion too.
        structured += usize::from(!["(any)", ":any}"].iter().any(|any| statement.contains(any)));
    }
    println!("{structured} of 262 suggestions are structured");
    assert!(structured >= 220, "only {structured} suggestions are structured");
}

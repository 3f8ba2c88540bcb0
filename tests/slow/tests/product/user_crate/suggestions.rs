//! Every suggested pattern compiles, has the type that is claimed for it, and reads its whole input.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use tests::{Program, Ran, Sandbox, UserCrate, shared_set, workspace};

use crate::stock::data_files;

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

/// The statement that `inspect` suggests for each file.
fn suggestions(files: &[PathBuf]) -> Vec<String> {
    let sandbox = Sandbox::new(Program::OptimisedAoc);
    let suggest = |file| {
        let shown = Ran::of(sandbox.command("inspect --lines 0 --input").arg(file)).exits(0).stdout;
        shown.lines().last().unwrap().to_owned()
    };
    files.iter().map(suggest).collect()
}

/// What each statement makes of its file: "read", or the error. A statement is compiled once, however many files it has.
fn outcomes(name: &str, trials: &[(&String, &PathBuf)]) -> Vec<String> {
    let distinct = Vec::from_iter(BTreeSet::from_iter(trials.iter().map(|trial| trial.0)));
    let readers = distinct.iter().map(|statement| {
        let typed = statement.strip_prefix("let parsed: ").unwrap();
        let (rust_type, call) = typed.split_once(" = ").unwrap();
        // By name, as an annotation would help the compiler to infer the type.
        format!(
            "|text| {{
                let parsed = {call}
                assert_eq!(type_name_of_val(&parsed), type_name::<{rust_type}>());
                Ok(())
            }},"
        )
    });
    let readers = String::from_iter(readers);
    let cases = String::from_iter(trials.iter().map(|(statement, file)| {
        format!("({}, {file:?}),", distinct.binary_search(statement).unwrap())
    }));
    let program = format!(
        r#"use aoc_core::prelude::*;
        use std::any::{{type_name, type_name_of_val}};
        const READERS: &[fn(&str) -> Result<()>] = &[{readers}];
        fn main() {{
            for (reader, file) in [{cases}] {{
                match READERS[reader](&std::fs::read_to_string(file).unwrap()) {{
                    Ok(()) => println!("read"),
                    Err(error) => println!("{{file}}: {{:?}}", error.to_string()),
                }}
            }}
        }}"#
    );
    // Hundreds of patterns compile much sooner without what a backtrace or a second build would need.
    let profile = format!("--config=profile.dev.package.{name}");
    let run = format!("run -q {profile}.debug=false {profile}.incremental=false");
    let ran = UserCrate::new(name, false).write("src/main.rs", program).cargo(&run).exits(0);
    assert_eq!(ran.stdout.lines().count(), trials.len(), "{ran}");
    ran.stdout.lines().map(str::to_owned).collect()
}

fn failures(outcomes: &[String]) -> Vec<&String> {
    outcomes.iter().filter(|outcome| *outcome != "read").collect()
}

#[test]
fn suggestions_read_our_own_inputs() {
    let files = inputs_in(&workspace().join("solutions/data"));
    let statements = suggestions(&files);
    let outcomes = outcomes("suggested_stock", &Vec::from_iter(statements.iter().zip(&files)));
    assert_eq!(outcomes.len(), data_files().len());
    assert!(failures(&outcomes).is_empty(), "{:#?}", failures(&outcomes));
}

#[test]
#[ignore = "needs ../shared"]
fn suggestions_read_other_accounts_and_odd_inputs() {
    let files_of =
        |sets: &[&str]| Vec::from_iter(sets.iter().flat_map(|set| inputs_in(&shared_set(set))));
    let real = files_of(&["fornwall", "norvig", "blogs", "bxt", "taifu"]);
    let files = [real.clone(), files_of(&["examples", "edge", "beyond"])].concat();
    assert!(files.len() > 1900);
    let statements = suggestions(&files);
    let mut trials = Vec::from_iter(statements.iter().zip(&files));
    for (statement, file) in statements.iter().zip(&real) {
        let is_same_puzzle =
            |other: &PathBuf| other.iter().rev().take(2).eq(file.iter().rev().take(2));
        let others = real.iter().filter(|&other| other != file && is_same_puzzle(other));
        trials.extend(others.map(|other| (statement, other)));
    }

    let outcomes = outcomes("suggested_others", &trials);
    let (own, others) = outcomes.split_at(files.len());
    assert!(failures(own).is_empty(), "{:#?}", failures(own));
    let missed = failures(others);
    println!(
        "{} of {} times a suggestion reads another account's input",
        others.len() - missed.len(),
        others.len()
    );
    assert!(others.len() > 1600 && 20 * missed.len() <= others.len(), "{missed:#?}");
}

#[test]
#[ignore = "needs ../shared"]
fn most_suggestions_are_structured_and_only_pictures_are_grids() {
    let files = inputs_in(&shared_set("fornwall"));
    let statements = suggestions(&files);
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
    assert!(structured >= 255, "only {structured} suggestions are structured");
}

//! Our own solvers, through an installed `aoc`.

use std::fs;

use serde_json::Value;
use tests::{Program, Ran, Sandbox, shared_set, workspace};

/// One of the files in `solutions/data`.
pub struct DataFile {
    /// "2022 16".
    pub which: String,
    pub is_stock: bool,
    pub text: String,
}

/// Every stock input and example, or with `AOC_ONLY="2022 16"`, that day's.
pub fn data_files() -> Vec<DataFile> {
    let mut files = Vec::new();
    let folders = fs::read_dir(workspace().join("solutions/data")).unwrap();
    for folder in folders.map(|folder| folder.unwrap().path()).filter(|path| path.is_dir()) {
        let year = folder.file_name().unwrap().display();
        for file in fs::read_dir(&folder).unwrap() {
            let path = file.unwrap().path();
            let stem = path.file_stem().unwrap().to_str().unwrap();
            let which = format!("{year} {}", stem[..2].trim_start_matches('0'));
            files.push(DataFile {
                which,
                is_stock: stem.len() == 2,
                text: fs::read_to_string(&path).unwrap(),
            });
        }
    }
    files.retain(|file| std::env::var("AOC_ONLY").ok().is_none_or(|only| only == file.which));
    files.sort_by(|a, b| (&a.which, &a.text).cmp(&(&b.which, &b.text)));
    assert!(!files.is_empty());
    files
}

/// How many solvers are registered under this variant's name, where "-" is the main one.
fn registered(variant: &str) -> usize {
    let variants = Sandbox::new(Program::OptimisedAoc).run("list --json").column("variant");
    variants.iter().filter(|name| *name == variant).count()
}

#[test]
fn every_part_is_right_on_its_built_in_input() {
    let ran = Sandbox::new(Program::OptimisedAoc).run("run --json").exits(0);
    assert_eq!(ran.column("status"), vec!["right"; registered("-")]);
    assert_eq!(ran.column("input_kind"), vec!["stock"; registered("-")]);
}

#[test]
fn the_plain_variants_confirm_the_recorded_answers() {
    let lines = Sandbox::new(Program::OptimisedAoc).run("run --json --variant plain").json();
    assert_eq!(lines.len(), registered("plain"));
    lines.iter().for_each(assert_right_or_over_a_limit);
}

#[test]
fn every_part_agrees_with_its_plain_variant_on_small_inputs() {
    let ran = Sandbox::new(Program::OptimisedAoc).run("stress --seeds 12 --scale 0.05").exits(0);
    assert_eq!(ran.stdout.matches("agree on 12 inputs").count(), registered("plain"), "{ran}");
}

#[test]
fn a_plain_variant_that_meets_its_limit_does_not_differ() {
    let ran = Sandbox::new(Program::OptimisedAoc).run("stress 2023 25 --seeds 20").exits(0);
    ran.prints("agree on").says("where the variant meets its limit");
}

#[test]
fn unusual_inputs_get_their_answers_and_refusals() {
    Sandbox::new(Program::OptimisedAoc).run("check --unusual").exits(0).prints("as expected");
}

fn assert_right_or_over_a_limit(line: &Value) {
    let is_refused = line["status"] == "error" && line["error"].as_str().unwrap().contains("limit");
    assert!(line["status"] == "right" || is_refused, "{line}");
}

fn check(sets: &[&str], flags: &str) -> Ran {
    let sandbox = Sandbox::new(Program::OptimisedAoc);
    Ran::of(
        sandbox
            .command(&format!("check --json {flags}"))
            .args(sets.iter().map(|set| shared_set(set))),
    )
}

#[test]
#[ignore = "needs ../shared"]
fn every_answer_of_every_set_comes_out() {
    let sets = fs::read_dir(shared_set("")).unwrap().map(|set| set.unwrap().path());
    for set in sets.filter(|set| set.is_dir() && !set.ends_with("beyond")) {
        let lines = check(&[set.to_str().unwrap()], "").json();
        let others = Vec::from_iter(lines.iter().filter(|line| line["status"] != "right"));
        assert!(others.is_empty(), "{others:#?}");
    }
}

#[test]
#[ignore = "needs ../shared"]
fn the_plain_variants_are_right_on_real_inputs() {
    let lines = check(&["norvig", "examples"], "--variant plain").json();
    lines.iter().for_each(assert_right_or_over_a_limit);
    // A plain method may be too slow for the 2023 puzzles that ask for millions of steps.
    let refused = Vec::from_iter(lines.iter().filter(|line| line["status"] != "right"));
    assert!(lines.len() > 100 && refused.iter().all(|line| line["year"] == 2023), "{refused:#?}");
}

#[test]
#[ignore = "needs ../shared"]
fn extreme_inputs_are_right_or_refused_by_a_limit() {
    check(&["beyond"], "").json().iter().for_each(assert_right_or_over_a_limit);
}

//! Our own solvers, through an installed `aoc`.

use std::fs;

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
    for year in ["2021", "2022", "2024"] {
        for file in
            fs::read_dir(workspace().join("solutions/data").join(year)).into_iter().flatten()
        {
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

#[test]
fn every_part_of_27_puzzles_is_right_on_its_built_in_input() {
    let ran = Sandbox::new(Program::Aoc).run("run --json").exits(0);
    assert_eq!(ran.column("status"), ["right"; 53]);
    assert_eq!(ran.column("input_kind"), ["stock"; 53]);
}

#[test]
fn every_part_agrees_with_its_plain_variant_on_small_inputs() {
    let ran = Sandbox::new(Program::Aoc).run("stress --seeds 12 --scale 0.05").exits(0);
    assert_eq!(ran.stdout.matches("agree on 12 inputs").count(), 53, "{ran}");
}

fn check(sets: &[&str], flags: &str) -> Ran {
    let sandbox = Sandbox::new(Program::Aoc);
    Ran::of(
        sandbox
            .command(&format!("check --json {flags}"))
            .args(sets.iter().map(|set| shared_set(set))),
    )
}

#[test]
#[ignore = "needs ../shared"]
fn the_plain_variants_are_right_on_real_inputs() {
    let statuses = check(&["norvig", "examples"], "--variant plain").exits(0).column("status");
    assert!(statuses.len() > 100 && statuses.iter().all(|status| status == "right"));
}

#[test]
#[ignore = "needs ../shared"]
fn extreme_inputs_are_right_or_refused_by_a_limit() {
    for line in check(&["beyond"], "--timeout 60").json() {
        let is_refused =
            line["status"] == "error" && line["error"].as_str().unwrap().contains("limit");
        assert!(line["status"] == "right" || is_refused, "{line}");
    }
}

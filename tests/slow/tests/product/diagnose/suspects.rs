//! Solvers in Python, each named after its year, day and part.
//!
//! One in `wrong/` passes the puzzle's example. It loses its bug if it is given `--fixed`, as does one in `sized/`, but
//! keeps what it harmlessly assumes, so a case on which it is then still wrong has shown something else than the bug.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;

use tests::{Program, Ran, Sandbox, shared_set, workspace};

/// In bytes.
const READABLE: usize = 700;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Outcome {
    /// On a case that is readable, and shows the suspect's own bug.
    Shown,
    /// The same on a longer case.
    ShownAtLength,
    /// On its case it is still wrong without its bug.
    Unfair,
    Agrees,
    Differs,
    Unjudged,
}

/// The interpreter itself: a version manager's stand-in for it can take longer to start than a try does.
static PYTHON: LazyLock<String> = LazyLock::new(|| {
    let mut python = Command::new("python3");
    Ran::of(python.args(["-c", "import sys; print(sys.executable)"]))
        .exits(0)
        .stdout
        .trim()
        .to_owned()
});

/// With no `set` of inputs, `diagnose` uses its own.
fn diagnose(suspect: &Path, set: Option<&Path>) -> Outcome {
    let sandbox = Sandbox::new(Program::OptimisedAoc);
    let name = suspect.file_name().unwrap().to_str().unwrap();
    let (year, day, part) = (&name[..4], &name[5..7], &name[8..9]);
    let mut command = sandbox.command(&format!("diagnose {year} {day} {part} --json"));
    if let Some(set) = set {
        command.arg("--input").arg(set.join(year).join(format!("{day}.txt")));
    }
    command.args(["--", &PYTHON, "-IS"]).arg(suspect).args(name.contains("-file").then_some("{}"));
    let line = Ran::of(&mut command).json().remove(0);
    let length = line["text"].as_str().map(str::len);
    println!("{name}: {}, {length:?} bytes, {} tries", line["status"], line["tries"]);
    match line["status"].as_str().unwrap() {
        "agrees" => return Outcome::Agrees,
        "differs" => return Outcome::Differs,
        "unjudged" => return Outcome::Unjudged,
        _ => {}
    }
    let case = fs::File::open(sandbox.path().join(line["path"].as_str().unwrap())).unwrap();
    let fixed = Ran::of(Command::new(&*PYTHON).arg(suspect).arg("--fixed").stdin(case));
    if fixed.stdout.trim() != line["expected"] {
        println!("{line}");
        return Outcome::Unfair;
    }
    // This search takes thousands of tries, so how short its case gets in the minute depends on the machine.
    let is_long_search = set.is_none() && name.starts_with("2024-15-2");
    if length <= Some(READABLE) || is_long_search { Outcome::Shown } else { Outcome::ShownAtLength }
}

fn suspects(folder: &str) -> Vec<PathBuf> {
    let folder = fs::read_dir(workspace().join("tests/suspects").join(folder)).unwrap();
    let mut suspects = Vec::from_iter(folder.map(|file| file.unwrap().path()));
    suspects.sort();
    assert!(!suspects.is_empty());
    suspects
}

/// Each suspect of the folder must have the `usual` outcome, or the one that stands by its name.
fn assert_outcomes(
    folder: &str,
    set: Option<&Path>,
    usual: Outcome,
    exceptions: &[(&str, Outcome)],
) {
    let suspects = suspects(folder);
    let outcomes = suspects
        .iter()
        .map(|path| (path.file_stem().unwrap().to_str().unwrap(), diagnose(path, set)));
    assert_eq!(Vec::from_iter(outcomes.filter(|&(_, outcome)| outcome != usual)), exceptions);
}

#[test]
fn each_mistake_is_shown_with_no_input_of_the_users() {
    let exceptions = [
        // None of our full-size inputs brings these two mistakes out.
        ("2022-12-1-never-drops", Outcome::Agrees),
        ("2023-05-2-cuts-at-starts", Outcome::Agrees),
    ];
    assert_outcomes("wrong", None, Outcome::Shown, &exceptions);
}

#[test]
#[ignore = "needs ../shared"]
fn each_mistake_is_shown_from_a_real_input() {
    let set = shared_set("fornwall");
    for suspect in suspects("wrong") {
        let name = suspect.file_name().unwrap().to_str().unwrap();
        let [buggy, fixed] = [None, Some("--fixed")].map(|flag| {
            let input = fs::File::open(set.join(&name[..4]).join(format!("{}.txt", &name[5..7])));
            Ran::of(Command::new(&*PYTHON).arg(&suspect).args(flag).stdin(input.unwrap())).stdout
        });
        let outcome = diagnose(&suspect, Some(&set));
        let is_shown = matches!(outcome, Outcome::Shown | Outcome::ShownAtLength);
        assert!(
            if buggy == fixed { outcome == Outcome::Agrees } else { is_shown },
            "{name}: {outcome:?}"
        );
    }
}

#[test]
fn right_solvers_in_any_style_are_never_accused() {
    assert_outcomes("right", None, Outcome::Agrees, &[]);
}

/// These count on the size of the stock input, and so are wrong on every smaller one without having a bug there.
#[test]
fn a_size_that_the_suspect_assumes_is_kept() {
    assert_outcomes(
        "sized",
        Some(&workspace().join("solutions/data")),
        Outcome::ShownAtLength,
        &[],
    );
}

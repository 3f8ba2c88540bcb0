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
fn diagnose(suspect: &Path, set: Option<&Path>, flags: &str) -> Outcome {
    let sandbox = Sandbox::new(Program::OptimisedAoc);
    let name = suspect.file_name().unwrap().to_str().unwrap();
    let (year, day, part) = (&name[..4], &name[5..7], &name[8..9]);
    // Each search ends by itself, after the same tries on any machine, so the limit is only for one that would not.
    let mut command =
        sandbox.command(&format!("diagnose {year} {day} {part} --json --seconds 600{flags}"));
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
    if length <= Some(READABLE) { Outcome::Shown } else { Outcome::ShownAtLength }
}

fn suspects(folder: &str) -> Vec<PathBuf> {
    let folder = fs::read_dir(workspace().join("tests/suspects").join(folder)).unwrap();
    let mut suspects = Vec::from_iter(folder.map(|file| file.unwrap().path()));
    suspects.sort();
    assert!(!suspects.is_empty());
    suspects
}

fn assert_outcomes(folder: &str, set: Option<&Path>, expected: Outcome) {
    for suspect in suspects(folder) {
        assert_eq!(diagnose(&suspect, set, ""), expected, "{}", suspect.display());
    }
}

/// One that only some of our full-size inputs bring out is not held against a solver, but `--further` shows it.
#[test]
fn each_mistake_is_shown_with_no_input_of_the_users() {
    // Hardly any of our full-size inputs brings these two out.
    let rare = ["2022-12-1-never-drops.py", "2023-05-2-cuts-at-starts.py"];
    let suspects = suspects("wrong");
    let mut shown_at_once = 0;
    for suspect in &suspects {
        let outcome = match diagnose(suspect, None, "") {
            Outcome::Shown => {
                shown_at_once += 1;
                continue;
            }
            Outcome::Agrees if rare.iter().any(|name| suspect.ends_with(name)) => continue,
            Outcome::Unjudged => diagnose(suspect, None, " --further"),
            other => other,
        };
        assert_eq!(outcome, Outcome::Shown, "{}", suspect.display());
    }
    assert!(5 * shown_at_once >= 2 * suspects.len(), "{shown_at_once}");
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
        let outcome = diagnose(&suspect, Some(&set), "");
        let is_shown = matches!(outcome, Outcome::Shown | Outcome::ShownAtLength);
        assert!(
            if buggy == fixed { outcome == Outcome::Agrees } else { is_shown },
            "{name}: {outcome:?}"
        );
    }
}

#[test]
fn right_solvers_in_any_style_are_never_accused() {
    assert_outcomes("right", None, Outcome::Agrees);
}

/// These count on the size of the stock input, and so are wrong on every smaller one without having a bug there.
#[test]
fn a_size_that_the_suspect_assumes_is_kept() {
    assert_outcomes("sized", Some(&workspace().join("solutions/data")), Outcome::ShownAtLength);
}

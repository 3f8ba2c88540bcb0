//! Solvers in Python, each named after its year, day and part.
//!
//! One in `wrong/` passes the puzzle's example. It loses its bug if it is given `--fixed`, as does one in `sized/`, but
//! keeps what it harmlessly assumes, so a case on which it is then still wrong has shown something else than the bug.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;

use serde_json::Value;
use tests::{Program, Ran, Sandbox, shared_set, workspace};

/// The interpreter itself: a version manager's stand-in for it can take longer to start than a try does.
static PYTHON: LazyLock<String> = LazyLock::new(|| {
    let mut python = Command::new("python3");
    Ran::of(python.args(["-c", "import sys; print(sys.executable)"]))
        .exits(0)
        .stdout
        .trim()
        .to_owned()
});

fn suspects(kind: &str) -> Vec<PathBuf> {
    let folder = fs::read_dir(workspace().join("tests/suspects").join(kind)).unwrap();
    let mut files = Vec::from_iter(folder.map(|file| file.unwrap().path()));
    files.sort();
    files
}

/// The JSON line of a run on that puzzle's input in `set`.
fn diagnose(sandbox: &Sandbox, suspect: &Path, set: &Path, flags: &str) -> Value {
    let name = suspect.file_name().unwrap().to_str().unwrap();
    let (year, day, part) = (&name[..4], &name[5..7], &name[8..9]);
    let file = if name.contains("-file") { "{}" } else { "" };
    let mut command = sandbox.command(&format!("diagnose {year} {day} {part} --json {flags}"));
    command.arg("--input").arg(set.join(year).join(format!("{day}.txt")));
    let ran = Ran::of(command.arg("--command").arg(format!(
        "'{}' -IS '{}' {file}",
        *PYTHON,
        suspect.display()
    )));
    ran.json().remove(0)
}

/// Each suspect that is wrong on its input must get a case that shows its own bug. Gives their lengths.
fn lengths_of_cases(kind: &str, set: &Path) -> Vec<usize> {
    let (sandbox, mut lengths) = (Sandbox::new(Program::OptimisedAoc), Vec::new());
    for suspect in suspects(kind) {
        let line = diagnose(&sandbox, &suspect, set, "");
        let length = line["text"].as_str().map(|text| text.len() + 1);
        println!(
            "{}: {}, {length:?} bytes, {} tries",
            suspect.file_stem().unwrap().display(),
            line["status"],
            line["tries"]
        );
        if let Some(path) = line["path"].as_str() {
            let case = fs::File::open(sandbox.path().join(path)).unwrap();
            let fixed = Ran::of(Command::new(&*PYTHON).arg(&suspect).arg("--fixed").stdin(case));
            assert_eq!(fixed.stdout.trim(), line["expected"], "{}: {line}", suspect.display());
        }
        lengths.extend((line["status"] != "agrees").then_some(length.unwrap_or(usize::MAX)));
    }
    lengths.sort_unstable();
    lengths
}

fn assert_cases_are_small(lengths: &[usize]) {
    let small = lengths.iter().filter(|&&length| length <= 700).count();
    let median = lengths[lengths.len() / 2];
    println!(
        "{small} of {} cases have at most 700 bytes, and the median has {median}",
        lengths.len()
    );
    assert!(lengths.len() >= 30 && 10 * small >= 9 * lengths.len() && median <= 30, "{lengths:?}");
}

#[test]
fn mistakes_are_shown_on_small_cases_from_stock_inputs() {
    assert_cases_are_small(&lengths_of_cases("wrong", &workspace().join("solutions/data")));
}

#[test]
#[ignore = "needs ../shared"]
fn mistakes_are_shown_on_small_cases_from_real_inputs() {
    assert_cases_are_small(&lengths_of_cases("wrong", &shared_set("fornwall")));
}

#[test]
fn right_solvers_in_any_style_are_never_accused() {
    let (sandbox, suspects) = (Sandbox::new(Program::OptimisedAoc), suspects("right"));
    assert!(suspects.len() >= 10);
    for suspect in suspects {
        let line = diagnose(&sandbox, &suspect, &workspace().join("solutions/data"), "");
        assert_eq!(line["status"], "agrees", "{}: {line}", suspect.display());
    }
}

/// These count on the size of the stock input, and so are wrong on every smaller one without having a bug there.
#[test]
fn a_size_that_the_suspect_assumes_is_kept() {
    assert_eq!(lengths_of_cases("sized", &workspace().join("solutions/data")).len(), 2);
}

//! Write a day and run `cargo test`: in a fresh copy of this repository, and in a project from `aoc init`.

use std::fs;
use std::process::Command;

use tests::user::User;
use tests::{Program, Ran, cargo, workspace};

use super::manual::blocks;

/// What the README's section on adding a day has its reader write, and where.
struct Steps {
    source_path: &'static str,
    source: String,
    input_path: &'static str,
    input: String,
    mod_line: &'static str,
}

fn readme_steps() -> Steps {
    let steps = Steps {
        source_path: "src/y2026/day01.rs",
        source: blocks("README.md", "rust").pop().unwrap(),
        input_path: "inputs/2026/01.txt",
        input: blocks("README.md", "text").pop().unwrap(),
        mod_line: "mod y2026 { mod day01; }",
    };
    let readme = fs::read_to_string(workspace().join("README.md")).unwrap();
    for words in [steps.source_path, steps.input_path, steps.mod_line] {
        assert!(readme.contains(&format!("{words}`")), "the README no longer says {words}");
    }
    steps
}

/// `write` puts a file in the package, and `cargo` runs where the reader does.
fn follow(main: &str, write: impl Fn(&str, &str), cargo: impl Fn(&str) -> Ran) {
    let Steps { source_path, source, input_path, input, mod_line } = readme_steps();
    write(source_path, &source);
    write(input_path, &input);
    cargo("test --bins").exits(101).prints(&format!("add `{mod_line}` to "));

    write("src/main.rs", &format!("{main}{mod_line}\n"));
    cargo("run -q -- list").exits(0).prints("2026 day 1");
    cargo("test").exits(0).prints("y2026::day01::day01_part1_answer ... ok");

    write(source_path, &source.replace("answer = 19", "answer = 20"));
    cargo("test --bins day01").exits(101).prints("expected: 20");

    // With no answer in the attribute, the part's own test is ignored.
    write(source_path, &source.replace(", answer = 19", ""));
    write("inputs/answers.toml", "2026.01.part1 = 21");
    cargo("test --bins").exits(101).prints("expected: 21").prints("inputs/answers.toml");
    write("inputs/answers.toml", "2026.01.part1 = 19");
    cargo("test --bins").exits(0);
}

#[test]
fn in_a_fresh_copy_of_this_repository() {
    let folder = tempfile::tempdir().unwrap();
    let copy = folder.path().join("aoc");
    let write = |name: &str, bytes: &[u8]| {
        let path = copy.join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
    };
    let listed = Ran::of(Command::new("git").args(["ls-files", "-z"]).current_dir(workspace()));
    for name in listed.exits(0).stdout.split_terminator('\0') {
        write(name, &fs::read(workspace().join(name)).unwrap());
    }

    let write = |name: &str, text: &str| write(&format!("solutions/{name}"), text.as_bytes());
    let cargo = |arguments: &str| {
        let mut cargo = cargo(&copy);
        cargo.env_remove("CARGO_TARGET_DIR").env("CARGO_NET_OFFLINE", "true");
        Ran::of(cargo.args(arguments.split(' ')))
    };
    // Other people's crates are taken as the checkout has built them. Ours are built afresh.
    let built = Program::Aoc.path().parent().unwrap().to_owned();
    fs::create_dir(copy.join("target")).unwrap();
    Ran::of(Command::new("cp").arg("-pR").arg(built).arg(copy.join("target"))).exits(0);
    cargo("clean --workspace").exits(0);

    follow(&fs::read_to_string(copy.join("solutions/src/main.rs")).unwrap(), write, cargo);

    // An answer for the reader's own input is tested though the day has a stock input too.
    write("inputs/2022/04.txt", "1-5,2-3");
    write("inputs/answers.toml", "2022.04.part1 = 2");
    cargo("test --test days y2022::day04").exits(101).prints("expected: 2\n  actual: 1");
}

#[test]
fn in_a_project() {
    let user = User::with_project("aoc-by-hand");
    let write = |name: &str, text: &str| _ = user.write(name, text);
    follow(&user.read("src/main.rs"), write, |arguments| user.cargo(arguments));
}

#[test]
fn a_command_that_misses_a_day_gives_its_mod_line() {
    let user = User::with_project("aoc-unlisted");
    let Steps { source_path, source, input_path, input, mod_line } = readme_steps();
    user.write(source_path, &source).write(input_path, &input);
    for command in ["run", "inspect", "diagnose", "record"] {
        user.run(&format!("{command} 2026 1")).says(mod_line);
    }
}

#[test]
fn a_day_with_no_other_year_has_that_of_the_settings() {
    let user = User::with_project("aoc-yearless");
    let day = "#[aoc_core::day(1, part = 1)] fn size(text: &str) -> usize { text.len() }";
    user.write("src/main.rs", &format!("aoc_core::main!(); {day}"));
    assert_eq!(user.run("list --json").column("year"), ["2030"]);
    user.write("aoc.toml", "\u{feff}# Mine\r\nyear = 2019 # so far\r\n");
    assert_eq!(user.run("list --json").column("year"), ["2019"]);
}

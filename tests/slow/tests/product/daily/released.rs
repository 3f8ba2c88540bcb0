//! Today's `aoc` in a project that is pinned to the last release.

use std::process::Command;

use tests::mock::INPUT;
use tests::user::User;
use tests::{Ran, workspace};

const RELEASE: &str = "8a8eff3";
const DAY: &str = "src/y2030/day01.rs";
const SOURCE: &str = r#"use aoc_core::prelude::*;
#[day(1, part = 1)]
#[example(text = "1\n2", answer = 3)]
fn sum(text: &str) -> u32 { text.lines().map(|line| line.parse::<u32>().unwrap()).sum() }
#[day(1, part = 2)]
fn tenfold(text: &str) -> u32 { sum(text) * 10 }
"#;

#[test]
fn a_project_of_the_last_release_is_served_or_told_how_to_upgrade() {
    // In a place that lasts, so that it is built once.
    let source = workspace().join("target").join(format!("release-{RELEASE}"));
    let git = |arguments: &str| {
        Ran::of(Command::new("git").args(arguments.split(' ')).current_dir(&source)).exits(0)
    };
    if !source.join("Cargo.toml").exists() {
        _ = std::fs::remove_dir_all(&source);
        std::fs::create_dir_all(&source).unwrap();
        git("clone --quiet --shared --no-checkout ../.. .");
        git(&format!("checkout --quiet {RELEASE}"));
    }
    let user = User::with_project("aoc-released");
    let core = source.join("aoc-core");
    let manifest = format!(
        "package = {{ name = 'aoc-released', edition = '2024' }}\nworkspace = {{}}\n\
         [dependencies]\naoc-core = {{ path = {core:?}, default-features = false, features = ['run'] }}"
    );
    user.write("Cargo.toml", &manifest).write("aoc.toml", "year = 2030");
    user.write("Cargo.lock", &std::fs::read_to_string(source.join("Cargo.lock")).unwrap());
    // The release has dependencies that today's source no longer has.
    Ran::of(tests::cargo(&user.path("")).arg("fetch")).exits(0);

    user.run("new 1").exits(0);
    assert_eq!(user.read("inputs/2030/01.txt"), INPUT);
    user.run("run 1 1").exits(1).says("not solved yet");
    user.write(DAY, SOURCE).run("record 1 1").exits(0).prints("23 is recorded in");
    assert_eq!(user.run("check --json").exits(0).column("expected"), ["3", "23"]);

    let refusal = user.run("submit 1 1").exits(1).says("aoc-core 1.1.0").stderr;
    assert!(user.site.lines().iter().all(|line| line.starts_with("GET")));
    let upgrade = refusal.lines().last().unwrap().split_once("with: cargo ").unwrap().1;
    user.cargo(&upgrade.replace('\'', "")).exits(0);
    user.run("submit 1 1").exits(0).prints("23 is right");
    user.cargo("test").exits(0).prints("day01_part1_answer ... ok");
}

//! `aoc record` and `aoc submit` writing into the source.

use tests::mock::INPUT;
use tests::user::{User, run};

const ANSWERS: &str = "inputs/answers.toml";
const MAIN: &str = "src/main.rs";

/// `@1` and `@2` mark where the answers go.
const SOURCE: &str = "\u{feff}aoc_core::main!();\r
use aoc_core::prelude::*;\r
// ☃ #[day(1, part = 1, year = 2030)]\r
#[day(1,part=1@1,year=2030)] /* one */ #[day(\r
\t1, year = 2030,\r
\tpart = 2@2, // two\r
)]\r
fn echo(text: &str) -> &str { text }";

fn source(answer: Option<&str>) -> String {
    let key = answer.map(|answer| format!(", answer = {answer}")).unwrap_or_default();
    SOURCE.replace("@1", &key).replace("@2", &key)
}

#[test]
fn only_the_answers_change_in_the_source() {
    let user = User::with_project("aoc-recorded");
    user.write(MAIN, &source(None)).write("inputs/2030/01.txt", r#"say "a\b" & 'c'"#);
    user.run("record").exits(0).prints("is recorded in src/main.rs");
    let recorded = source(Some(r#""say \"a\\b\" & 'c'""#));
    assert_eq!(user.read(MAIN), recorded);
    assert_eq!(user.run("check --json").exits(0).column("status"), ["right"; 2]);

    user.write("inputs/2030/01.txt", "-12").run("record 1 2").exits(1).says("--force");
    assert_eq!(user.read(MAIN), recorded);
    let both = ["record 1 1 --force", "record 1 2 --force"].map(|call| user.command(call));
    // One of the two may find its build out of date, but neither undoes the other.
    let done = user.at_once(both).iter().filter(|ran| ran.status == Some(0)).count();
    assert!(done > 0 && user.read(MAIN).matches("answer = -12").count() == done);
    user.run("record --force").exits(0);
    assert_eq!(user.read(MAIN), source(Some("-12")));
    assert!(!user.path(ANSWERS).exists());
}

#[test]
fn with_a_stock_input_the_attribute_keeps_the_stock_answer() {
    let user = User::with_project("aoc-stocked");
    user.write(MAIN, &source(None)).write("data/2030/01.txt", "5").run("record").exits(0);
    user.write("inputs/2030/01.txt", "007").run("record 1 1").exits(0).prints(ANSWERS);
    assert_eq!(user.read(MAIN), source(Some("5")));
    assert_eq!(user.read(ANSWERS), "[2030.01]\npart1 = \"007\"\n");
}

#[test]
fn a_lean_program_that_is_out_of_date_has_the_installed_aoc_record_a_fresh_answer() {
    let user = User::with_project("aoc-passed-on");
    user.write(MAIN, &source(None)).write("inputs/2030/01.txt", "5");
    let mut stale = user.program(user.built_program());
    let edit = |source: String| source.replace("{ text }", "{ text.trim_matches('5') }");
    user.write(MAIN, &edit(source(None))).write("inputs/2030/01.txt", "565");
    run(stale.args(["record", "1"]).env("AOC_INSTALLED", user.command("").get_program())).exits(0);
    assert_eq!(user.read(MAIN), edit(source(Some("6"))));
}

#[test]
fn a_source_that_changed_since_the_build_is_left_alone() {
    let user = User::with_project("aoc-stale");
    let manifest = user.read("Cargo.toml").replace(r#"["run"]"#, r#"["cli"]"#);
    user.write("Cargo.toml", &manifest).write(MAIN, &source(None)).write("inputs/2030/01.txt", "5");
    let program = user.built_program();
    let stale = |arguments: &str| run(user.program(&program).args(arguments.split(' ')));

    let edited =
        source(None).replace("{ text }", "{ text.trim() }").replace("use ", "\r\n\r\nuse ");
    user.write(MAIN, &edited);
    stale("record 1 1").exits(1).says("has changed since this program was built");
    assert_eq!(user.read(MAIN), edited);
    // What the site accepted holds whatever the code now does, so it follows the attribute to its new line.
    user.site.state().stars = 2;
    stale("record 1 1 --from-site").exits(0);
    assert_eq!(user.read(MAIN), edited.replace("part=1", "part=1, answer = 23"));
    user.write(MAIN, "aoc_core::main!();");
    stale("record 1 2 --from-site").exits(1).says("has changed since the build");
}

#[test]
fn an_answer_is_not_recorded_in_a_source_that_was_saved_during_the_run() {
    let user = User::with_project("aoc-overtaken");
    let saves = r#"{ std::fs::write(file!(), include_str!("main.rs")).unwrap(); text }"#;
    let saved = source(None).replace("{ text }", saves);
    user.write(MAIN, &saved).write("inputs/2030/01.txt", "5");
    user.run("record 1 1").exits(1).says("has changed since this program was built");
    assert_eq!(user.read(MAIN), saved);
}

const PAIRED: &str = r#"use aoc_core::prelude::*;
mod shared {
    #[aoc_core::input]
    pub fn numbers(text: &str) -> aoc_core::Result<Vec<u32>> { aoc_core::parse!(text, lines(u32)) }
}
#[day(1@, input = shared)]
#[example(indented = "
    1
    2
", answer = (3, _))]
fn sums(numbers: &[u32]) -> (u32, Option<u32>) {
    let sum = numbers.iter().sum();
    (sum, (sum > 9).then_some(sum * 10))
}"#;

#[test]
fn paired_answers_are_submitted_and_recorded_in_a_seasons_own_crate() {
    let user = User::with_project("aoc-seasons");
    let manifest = user.read("Cargo.toml");
    let core = manifest.lines().find(|line| line.starts_with("aoc-core =")).unwrap();
    let season =
        format!("package = {{ name = 'y2030', edition = '2024' }}\n[dependencies]\n{core}");
    user.write("y2030/Cargo.toml", &season).write(MAIN, "use y2030 as _;\naoc_core::main!();");
    user.write("Cargo.toml", &manifest.replace(core, &format!("{core}\ny2030.path = 'y2030'")));
    let file = "y2030/src/lib.rs";
    let with = |answers: &str| PAIRED.replace('@', &format!(", answer = {answers}"));
    user.write(file, &PAIRED.replace('@', "")).write("inputs/2030/01.txt", INPUT);

    user.run("submit 1 1").exits(0).prints(file);
    assert_eq!(user.read(file), with("(23, _)"));
    user.run("submit 1 2").exits(0);
    assert_eq!(user.read(file), with("(23, 230)"));
    user.run("new 1").exits(1).says("y2030/src/lib.rs:6 already");

    user.write(file, &with("(2_3, 2_30)")).run("record").exits(0).prints("230 is already in");
    user.write(file, &PAIRED.replace('@', "")).run("record").exits(0);
    assert_eq!(user.read(file), with("(23, 230)"));
    // One half fails alone.
    user.write("inputs/2030/01.txt", "7").run("record --force").exits(1).says("part 2");
    assert_eq!(user.read(file), with("(7, 230)"));
}

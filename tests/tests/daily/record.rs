//! `aoc record`.

use crate::mock::INPUT;
use crate::user::{User, run};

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
fn a_source_that_changed_since_the_build_is_left_alone() {
    let user = User::with_project("aoc-stale");
    user.write(MAIN, &source(None)).write("inputs/2030/01.txt", "5");
    let built = user.cargo("build --message-format=json").exits(0).json();
    let program = built.iter().find_map(|message| message["executable"].as_str()).unwrap();
    let stale = |arguments: &str| run(user.program(program).args(arguments.split(' ')));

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
fn accepted_answers_go_into_a_list_that_keeps_its_style() {
    let user = User::new();
    let list = "\u{feff}# Mine\r\n[2030.01] # parcels\r\npart1 = 99 # a guess\r\n";
    user.write("inputs/2030/01.txt", INPUT).write(ANSWERS, list);
    user.site.state().stars = 1;
    user.run("record 1 --from-site")
        .exits(1)
        .says("has the answer 99, not 23")
        .says("accepted no answer");
    assert_eq!(user.read(ANSWERS), list);
    user.site.state().stars = 2;
    user.run("record 1 --from-site --force").exits(0);
    assert_eq!(user.read(ANSWERS), list.replace("99", "\"23\"") + "part2 = \"230\"\r\n");
    user.run("record 1").exits(0).prints("230 is already in");
}

#[test]
fn a_list_of_any_shape_takes_answers_from_commands_at_once() {
    for list in
        ["", "2030 = { 02 = {} }", "2030.01.with.factor = 1", "[2030]\n01 = { with.factor = 1 }"]
    {
        let user = User::with_input();
        user.write("inputs/2030/02.txt", "draw").write(ANSWERS, list);
        user.at_once(
            ["1 1", "1 2", "2 1", "2 2"].map(|part| user.command(&format!("record {part}"))),
        );
        assert_eq!(user.run("run 2030 --json").column("status"), ["right"; 4], "{list}");
    }
}

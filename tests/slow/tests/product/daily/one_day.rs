//! A command about one day builds only what that day needs.

use tests::user::{Background, User};

const FIRST: &str = "src/y2030/day01.rs";
const SECOND: &str = "src/y2030/day02.rs";
const UNCLOSED: &str = "#[aoc_core::day(2, part = 1)]\nfn solve(text: &str) -> u8 { (";

/// The solver's body is on line 3.
fn day(number: u8, body: &str) -> String {
    format!("#[aoc_core::day({number}, part = 1)]\nfn solve(_text: &str) -> usize {{\n{body}\n}}\n")
}

/// Days 1 and 2 of 2030, which answer with their numbers.
fn project(name: &'static str) -> User {
    let user = User::with_project(name);
    user.write("src/main.rs", "aoc_core::main!();\nmod y2030;\n");
    user.write("src/y2030/mod.rs", "mod day01;\nmod day02;\n");
    user.write(FIRST, &day(1, "1")).write(SECOND, &day(2, "2"));
    user.write("inputs/2030/01.txt", "xyz").write("inputs/2030/02.txt", "xyz");
    user
}

#[track_caller]
fn answers(user: &User, which: &str) -> String {
    user.run(&format!("run {which} --json")).exits(0).column("answer").join(" ")
}

#[test]
fn a_half_written_day_stops_only_itself_and_commands_about_all() {
    let user = project("aoc-half-written");
    user.write("src/bin/sketch.rs", "fn main( {");
    for broken in [&day(2, "\"text\""), &day(2, "let = ;"), "#[da", UNCLOSED] {
        user.write(SECOND, broken);
        assert_eq!(answers(&user, "1"), "1");
    }
    for call in ["run 2", "run", "list", "check", "record"] {
        user.run(call).exits(1).says("--> src/y2030/day02.rs:2");
    }
    user.run("run 9").exits(2).says("days to choose from: 1, 2");

    let watch = Background::start(user.command("watch 1"));
    watch.shows("running 2030 day 1");
    user.write(FIRST, &day(1, "no_such_name"));
    assert!(!watch.up_to("--> src/y2030/day01.rs:3:1").contains("day02"));
    user.write(FIRST, &day(1, "23"));
    watch.shows(" 23");
    watch.kill();

    user.write("aoc.toml", "year = 2030\nbench-profile = 'dev'");
    user.run("bench 1 --time 0.001").exits(0);
    user.run("record 1").exits(0).prints("23 is recorded in src/y2030/day01.rs");
    user.run("submit 1 1").exits(0).prints("23 is right");
    assert_eq!(user.read(FIRST), day(1, "23").replace("part = 1", "part = 1, answer = 23"));
    assert_eq!(user.read(SECOND), UNCLOSED);

    user.write(FIRST, &day(1, "_text.bytes().sum::<u8>().into()"));
    user.run_with("RUST_BACKTRACE", 0, "run 1").exits(1).says("panicked at src/y2030/day01.rs:3:");
}

#[test]
fn a_day_gets_all_that_it_uses_and_no_warning_for_the_rest() {
    let user = project("aoc-sharing");
    user.write("src/main.rs", "#![deny(warnings)]\naoc_core::main!();\nmod shared;\nmod y2030;");
    user.write("src/shared.rs", "pub enum Sleigh {}\npub fn for_others() {}");
    let second = "pub const LOAD: usize = 20;\n\
        impl crate::shared::Sleigh { pub fn runners() -> usize { crate::shared::for_others(); 2 } }";
    user.write(SECOND, &(day(2, "2") + second));
    let all = "super::day02::LOAD + crate::shared::Sleigh::runners()";
    user.write("src/y2030/mod.rs", "mod day01;\nmod day02;\nmod day03;\n");
    user.write("src/y2030/day03.rs", &day(3, all));
    user.write("table.txt", "abcd").write("../outside.txt", "abcde");
    for (body, answer) in [
        ("super::day02::LOAD", "20"),
        ("crate::shared::Sleigh::runners()", "2"),
        ("include_str!(\"../../table.txt\").len()", "4"),
        ("include_str!(\"../../../outside.txt\").len()", "5"),
    ] {
        assert_eq!(answers(user.write(FIRST, &day(1, body)), "1"), answer);
    }
}

#[test]
fn a_broken_day_keeps_its_year_and_days_may_be_in_a_library() {
    let user = project("aoc-years");
    user.write("src/main.rs", "aoc_core::main!();\nuse aoc_years as _;");
    user.write("src/lib.rs", "mod y2029 { mod day02; }\nmod y2030;");
    user.write("src/y2029/day02.rs", &day(2, "29")).write("inputs/2029/02.txt", "xyz");
    assert_eq!(
        [answers(&user, "1"), answers(&user, "2"), answers(&user, "")],
        ["1", "2", "29 1 2"]
    );

    user.write(SECOND, UNCLOSED).run("run 2").exits(1).says("contains an unclosed delimiter");
    assert_eq!(answers(&user, "2029 2"), "29");
    assert_eq!(answers(user.write("aoc.toml", "year = 2029"), "2"), "29");
    user.run("record 2").exits(2).says("`aoc record 2029 2` or `aoc record 2030 2`");

    // A save of main.rs alone may be what makes the library's day needed.
    user.write("src/lib.rs", "mod y2030 { mod day01; }\npub mod fish;");
    user.write("src/fish.rs", &(day(2, "2") + "pub const FINS: usize = 5;"));
    assert_eq!(answers(&user, "1"), "1");
    user.write("src/main.rs", "aoc_core::main!();\nconst _: usize = aoc_years::fish::FINS;");
    assert_eq!(answers(&user, "1"), "1");
}

#[test]
fn a_program_that_was_built_for_one_day_says_so_of_the_others() {
    let user = project("aoc-left-out");
    assert_eq!(answers(&user, "1"), "1");
    let mut program = user.program(tests::shared_target().join("debug/aoc-left-out"));
    tests::user::run(&mut program).exits(1).says("built for another day: use `aoc run 2030 2`");
    assert_eq!(user.cargo("run -q -- --json").exits(0).column("answer"), ["1", "2"]);
}

//! Days that the registry cannot see, or sees twice.

use tests::UserCrate;

const DAY: &str =
    "#[aoc_core::day(1, part = 1)]\nfn length(text: &str) -> usize {\n    text.len()\n}\n";

#[test]
fn a_day_is_one_file_and_one_mod_line_and_the_lack_of_that_is_warned_of() {
    let project = UserCrate::new("forgotten2030", true);
    project
        .write("src/main.rs", "mod day01;\naoc_core::main!();")
        .write("inputs/2030/01.txt", "abc");
    project.write("src/day01.rs", DAY).write("src/day02.rs", DAY.replace("(1,", "(2,"));
    for command in ["list", "run"] {
        project
            .cargo(&format!("run -q -- {command}"))
            .exits(0)
            .says("src/day02.rs")
            .says("`mod day02;`");
    }
    project.write("inputs/answers.toml", "2030.01.part1 = 3");
    project.cargo("run -q -- check").exits(1).prints("1 right").says("`mod day02;`");
    project.cargo("test").exits(101).prints("add `mod day02;` to src/main.rs");
    project.write("src/main.rs", "mod day01;\nmod day02;\naoc_core::main!();");
    assert_eq!(project.cargo("run -q -- list").exits(0).prints("2030 day 2").stderr, "");
}

#[test]
fn a_part_solved_in_two_modules_names_both_and_fails_its_own_day_only() {
    let project = UserCrate::new("twice2030", true);
    project
        .write("src/main.rs", "mod a;\nmod b;\nmod c;\naoc_core::main!();")
        .write("src/c.rs", DAY.replace("(1,", "(2,"))
        .write("inputs/2030/01.txt", "a")
        .write("inputs/2030/02.txt", "bc")
        .write("src/a.rs", DAY)
        .write("src/b.rs", DAY);
    project.cargo("run -q -- list").exits(1).says("solved twice, at src/a.rs:1 and at src/b.rs:1");
    let ran = project.cargo("run -q -- run --json").exits(1).says("solved twice");
    assert_eq!(ran.column("status"), ["error", "error", "unchecked"]);
    project.cargo("run -q -- run 2").exits(0);
}

#[test]
fn an_empty_registry_says_how_to_link_a_library() {
    let project = UserCrate::new("unlinked2030", true);
    project.write("src/main.rs", "aoc_core::main!();").write("src/lib.rs", DAY);
    project.cargo("run -q -- list").exits(1).says("no puzzles are registered").says("as _;");
    project.write("src/main.rs", "use unlinked2030 as _;\naoc_core::main!();");
    project.cargo("run -q -- list").exits(0).prints("2030 day 1");
}

//! `aoc init`, `aoc new`, and the hand-over to a project's own build.

use std::process::Command;

use tests::{Program, Ran, Sandbox, workspace};

use crate::mock::{INPUT, Reply, TOKEN};
use crate::user::{User, run, typing};

const DAY_ONE: &str = "src/y2030/day01.rs";

#[test]
fn from_an_empty_folder_to_an_answer_that_cargo_test_verifies() {
    let user = User::with_project("aoc-whole-way");
    // The project lies inside another workspace.
    user.files.write("Cargo.toml", "[workspace]");
    user.run("list").exits(1).says("aoc new DAY");
    typing(TOKEN, &mut user.logged_out("login")).exits(0);
    run(&mut user.logged_out("new 1")).exits(0).prints(DAY_ONE).prints("inputs/2030/01.txt");
    let unsolved = user.run("run 1 1").exits(1).says("not solved yet");
    assert!(!unsolved.stderr.contains("warning"), "{unsolved}");

    user.run("read 1 --save-example 1").exits(0);
    let solved =
        user.read(DAY_ONE).replacen("// #[example(answer = 0)]", "#[example(answer = 4)]", 1);
    let solved = solved.replacen("_input", "input", 1);
    user.write(DAY_ONE, &solved.replacen("bail!(\"not solved yet\")", "Ok(input.iter().sum())", 1));
    user.run("submit 1 1").exits(0).prints("23 is right");
    assert!(user.read(DAY_ONE).contains("#[day(1, part = 1, answer = 23)]"));

    user.cargo("test")
        .exits(0)
        .prints("day01_part1_answer ... ok")
        .prints("day01_part1_example ... ok");
    user.write("inputs/2030/01.txt", "24").cargo("test").exits(101).prints("expected: 23");

    let git = |arguments: &str| {
        Ran::of(Command::new("git").args(arguments.split(' ')).current_dir(user.path("")))
    };
    git("init").exits(0);
    let unignored = git("status --porcelain --untracked-files=all").exits(0).prints(DAY_ONE);
    assert!(!unignored.stdout.contains("inputs"), "{unignored}");
    git(&format!("grep --untracked --no-exclude-standard {TOKEN}")).exits(1);
}

#[test]
fn the_projects_code_gets_the_arguments_and_stdin_and_gives_the_status() {
    let user = User::with_project("aoc");
    let source = "aoc_core::main!();
        #[aoc_core::day(1, part = 1, year = 2022)]
        fn double(text: &str) -> u8 { text.parse::<u8>().unwrap() * 2 }";
    user.write("src/main.rs", source);
    // Our own 2022 day 1 would say 21.
    let mut from_below = user.command("2022 1 --input - --json");
    assert_eq!(
        typing("21", from_below.current_dir(user.path("src"))).exits(0).column("answer"),
        ["42"]
    );
    typing("200", &mut user.command("run 1 --input -")).exits(1).says("overflow");
    user.run("run 2022 16").exits(2).says("days to choose from: 1");
    user.run("run --no-such-flag").exits(2);
}

#[test]
fn errands_are_run_while_the_code_does_not_compile() {
    let user = User::with_project("aoc-broken");
    user.write("src/main.rs", "aoc_core::main!();\r\nfn broken( {");
    user.run("run 2022 1").exits(1).says("contains an unclosed delimiter");
    for call in ["new 2", "download 3", "read 3", "login", "leaderboard 7", "run --help"] {
        user.run(call).exits(0);
    }
    assert_eq!(
        user.read("src/main.rs"),
        "aoc_core::main!();\r\nfn broken( {\r\n\r\nmod y2030;\r\n"
    );
    assert_eq!(user.read("inputs/2030/03.txt"), INPUT);
}

#[test]
fn new_overwrites_nothing_and_every_file_that_it_makes_compiles_cleanly() {
    let user = User::with_project("aoc-new-days");
    user.write("src/y2030/day05.rs", "// Mine").write("inputs/2030/05.txt", "mine");
    user.run("new 5").exits(0).says("unchanged");
    assert_eq!(
        [user.read("src/y2030/day05.rs"), user.read("inputs/2030/05.txt")],
        ["// Mine", "mine"]
    );
    assert!(user.site.lines().is_empty());

    run(&mut user.logged_out("new 2024 25")).exits(0).says("aoc login");
    user.run("new 2031 1").exits(0).says("still locked");
    run(&mut user.logged_out("new 2029 1")).exits(0).says("mean 2031. For this day, say `2029 1`");
    user.site.next(Reply::CutShort);
    user.run("new 4").exits(1).says("cut short").prints("day04.rs");
    let shapes =
        ["#.#\n.#.\n##.", "say \"{a}\" 1\nsay \"{b}\" 2", "12", "word", "a: 1 2\nb: 3\n\n7,8,9"];
    for (day, input) in (6..).zip(shapes) {
        user.write(&format!("inputs/2030/{day:02}.txt"), input);
    }
    user.at_once([10, 8, 6, 9, 7, 7].map(|day| user.command(&format!("new {day}"))));
    assert_eq!(
        user.read("src/y2030/mod.rs"),
        String::from_iter((4..=10).map(|day| format!("mod day{day:02};\n")))
    );

    assert_eq!(user.run("list").exits(0).stderr, "");
    for day in 6..=10 {
        assert_eq!(user.run(&format!("run {day} --json")).column("error"), ["not solved yet"; 2]);
    }
}

#[test]
fn new_needs_a_project_and_init_needs_room() {
    let sandbox = Sandbox::new(Program::Aoc);
    sandbox.run("new 1").exits(2).says("aoc init");
    sandbox.write("taken/src/main.rs", "mine").run("init taken").exits(1).says("exists already");
    assert_eq!(sandbox.path().join("taken").read_dir().unwrap().count(), 1);
    sandbox.write(".gitignore", "*.log").run("init .").exits(0);
    assert_eq!(sandbox.read(".gitignore"), "*.log\n/target/\ninputs/\n");
    sandbox.run("init .").exits(1).says("Cargo.toml exists already");
}

#[test]
fn init_depends_on_the_source_that_it_is_given() {
    let sandbox = Sandbox::new(Program::Aoc);
    sandbox.run("init a --git file:///srv/kit").exits(0);
    assert!(sandbox.read("a/Cargo.toml").contains(r#"aoc-core = { git = "file:///srv/kit" }"#));
    Ran::of(sandbox.command("init b --path").arg(workspace())).exits(0).prints("aoc-core\" }");
    sandbox.run("init c --path a").exits(2).says("Pass --git URL");

    let packaged = "package.name = 'aoc-core'\ndependencies.aoc-macros.version = '=1.0.0'";
    sandbox.write("crates/aoc-core-1.0.0/Cargo.toml", packaged);
    sandbox.run("init c --path crates").exits(2).says("aoc-macros is not beside");
    sandbox.write("crates/aoc-macros-1.0.0/Cargo.toml", "package.name = 'aoc-macros'");
    sandbox.run("init c --path crates").exits(0);
    assert!(sandbox.read("c/Cargo.toml").contains("[patch.crates-io]\naoc-macros = { path = "));
}

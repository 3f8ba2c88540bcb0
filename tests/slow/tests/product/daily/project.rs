//! `aoc init`, `aoc new`, and the hand-over to a project's own build.

use std::process::Command;

use tests::Ran;

use tests::mock::{INPUT, Reply, TOKEN};
use tests::user::{Background, User, run, typing};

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
    typing("200", &mut user.command("run 1 --input -")).exits(1).says("multiply with overflow");
    user.run("run 2022 16").exits(2).says("days to choose from: 1");
    user.run("run --no-such-flag").exits(2);
}

#[test]
fn commands_for_the_site_work_while_the_code_does_not_compile() {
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
    user.write("aoc.toml", "year = 2030");
    run(&mut user.logged_out("new 2029 1")).exits(0);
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

    // Cargo may have to wait for another test's build.
    let said = user.run("list").exits(0).stderr;
    assert!(said.lines().all(|line| line.contains("Blocking")), "{said}");
    for day in 6..=10 {
        assert_eq!(user.run(&format!("run {day} --json")).column("error"), ["not solved yet"; 2]);
    }
}

const MAIN: &str = "src/main.rs";

/// A program that solves 2022 day 1 part 1, which `aoc` has a solver for too.
fn solving(body: &str) -> String {
    format!(
        "aoc_core::main!();
        #[aoc_core::day(1, part = 1, year = 2022)]
        fn solve(_: &str) -> String {{ {body} }}"
    )
}

#[test]
fn at_the_root_of_a_workspace_its_project_answers() {
    let user = User::with_project("aoc-member");
    let manifest = user.read("Cargo.toml");
    let package = manifest.split("[workspace]").next().unwrap();
    user.write("Cargo.toml", package).write(MAIN, &solving("\"mine\".into()"));
    user.files.write("Cargo.lock", user.read("Cargo.lock"));
    user.files.write("Cargo.toml", "workspace = { members = ['aoc-member'], resolver = '3' }");
    user.write("inputs/2022/01.txt", "1");
    let at_root = |call| run(user.command(call).current_dir(user.files.path()));
    assert_eq!(at_root("run 1 --json").exits(0).column("answer"), ["mine"]);
    at_root("record 2022 1").exits(0).prints("mine is recorded in aoc-member/src/main.rs");
}

#[test]
fn the_variables_of_cargos_settings_reach_the_solver_and_aoc() {
    let user = User::with_project("aoc-variables");
    let settings = "[build]\njobs = 'default'\n[env]\nPLAIN = 'set'\nKEPT = 'set'\n\
        FORCED = { value = 'set', force = true }\nAOC_INPUTS = { value = 'mine', relative = true }";
    let names = r#"["PLAIN", "KEPT", "FORCED", "CARGO_MANIFEST_DIR"]"#;
    user.write(
        MAIN,
        &solving(&format!("{names}.map(|name| std::env::var(name).unwrap()).join(\" \")")),
    );
    user.write(".cargo/config.toml", settings)
        .run("download 2022 1")
        .exits(0)
        .prints("mine/2022/01.txt");

    let (mut by_cargo, by_aoc) = (user.program(env!("CARGO")), user.command("run --json"));
    by_cargo.args(["run", "-q", "--", "run", "--json"]);
    let [by_cargo, by_aoc] = [by_cargo, by_aoc].map(|mut command| {
        run(command.env("KEPT", "old").env("FORCED", "old")).exits(0).column("answer")
    });
    assert!(by_aoc[0].starts_with("set old set ") && by_aoc == by_cargo, "{by_aoc:?} {by_cargo:?}");
}

#[test]
fn a_wrong_answer_that_aoc_has_a_solver_for_points_to_diagnose() {
    let user = User::with_project("aoc-mistaken");
    user.run("submit 2030 1 1 5").exits(1).prints("too low");
    user.write(MAIN, &solving("6.to_string()")).write("inputs/2022/01.txt", "1");
    user.run("submit 2022 1 1").exits(1).prints("6 is wrong").says("`aoc diagnose 2022 1 1`");
}

#[test]
fn a_solver_ends_with_the_command_that_asked_it() {
    let user = User::with_project("aoc-endless");
    user.write(MAIN, &solving("println!(\"started\"); loop { std::thread::park() }"));
    user.write("inputs/2022/01.txt", "1");
    for call in ["submit 2022 1 1", "record"] {
        let command = Background::start(user.command(call));
        command.shows("started");
        command.kill();
    }
}

#[test]
#[cfg(unix)]
fn a_project_finds_our_aoc_behind_a_strangers_and_never_starts_that() {
    use std::os::unix::fs::PermissionsExt;

    let user = User::with_project("aoc-stranger");
    let stranger = user.write("other/aoc", "#!/bin/sh\necho > started\n").path("other/aoc");
    std::fs::set_permissions(&stranger, std::fs::Permissions::from_mode(0o755)).unwrap();
    // A project's program is no installed `aoc` either, whatever its name.
    let lean = user.write("lean/aoc", "").path("lean/aoc");
    let program = user.built_program();
    std::fs::copy(&program, &lean).unwrap();
    let ours = std::path::PathBuf::from(user.command("").get_program());

    let download = |found: &[&std::path::PathBuf]| {
        let folders = std::env::join_paths(found.iter().map(|aoc| aoc.parent().unwrap()));
        run(user.program(&program).env("PATH", folders.unwrap()).args(["download", "3"]))
    };
    download(&[&stranger, &lean]).exits(1).says("is not on PATH");
    download(&[&stranger, &lean, &ours]).exits(0).prints("inputs/2030/03.txt");
    assert!(!user.path("started").exists());
}

#[test]
fn the_project_paints_a_picture_and_aoc_saves_it() {
    let user = User::with_project("aoc-painter");
    let source = r#"aoc_core::main!();
        #[aoc_core::show(1, year = 2030)]
        fn framed(text: &str) -> aoc_core::Result<&str> {
            println!("7 7");
            aoc_core::ensure!(text != "none", "nothing to draw");
            Ok(text)
        }"#;
    user.write(MAIN, source);
    typing("none", &mut user.command("show 1 --input - --out a.png"))
        .exits(1)
        .says("nothing to draw");
    user.run("show 2030 2 --out a.png").exits(2).says("has no #[show(2)]");
    assert!(!user.path("a.png").exists());
    typing("hello", &mut user.command("show 1 --input - --out a.png")).exits(0).says("7 7");
    assert!(std::fs::read(user.path("a.png")).unwrap().starts_with(b"\x89PNG"));
}

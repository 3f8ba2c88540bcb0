//! `aoc init` and `aoc new`, and which project a command is about. Nothing here builds one.

use tests::user::{DAY, FIRST_UNLOCK, User, run};
use tests::{Program, Ran, Sandbox, workspace};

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
fn a_command_that_needs_cargo_says_so() {
    let needs_rust = |user: &User, call: &str| {
        let ran = user.run_with("CARGO", user.path("none").display(), call);
        ran.exits(1).says("needs Rust, but cargo was not found");
    };
    let outside = User::with_aoc();
    for call in ["init advent", "new 1", "watch 1"] {
        needs_rust(&outside, call);
    }
    assert!(!outside.path("advent").exists());

    let inside = User::with_project("aoc-no-cargo");
    for call in ["new 1", "watch 1", "run 1", "list", "submit 1 1", "record 1", "diagnose 1"] {
        needs_rust(&inside, call);
    }
}

#[test]
fn init_depends_on_the_source_that_it_is_given() {
    let sandbox = Sandbox::new(Program::Aoc);
    sandbox.run("init a --git file:///srv/kit").exits(0);
    let lean =
        r#"aoc-core = { git = "file:///srv/kit", default-features = false, features = ["run"] }"#;
    assert!(sandbox.read("a/Cargo.toml").contains(lean));
    Ran::of(sandbox.command("init b --path").arg(workspace())).exits(0);
    let written: toml_edit::DocumentMut = sandbox.read("b/Cargo.toml").parse().unwrap();
    let path = written["dependencies"]["aoc-core"]["path"].as_str().unwrap();
    assert_eq!(std::path::Path::new(path), workspace().join("aoc-core"));
    sandbox.run("init c --path a").exits(2).says("Pass --git URL");

    let packaged = "package.name = 'aoc-core'\ndependencies.aoc-core-lib.version = '=1.0.0'";
    sandbox.write("crates/aoc-core-1.0.0/Cargo.toml", packaged);
    sandbox.run("init c --path crates").exits(2).says("is not beside");
    let parts = ["aoc-core-cli", "aoc-core-lib", "aoc-macros"];
    for name in parts {
        sandbox
            .write(&format!("crates/{name}-1.0.0/Cargo.toml"), format!("package.name = '{name}'"));
    }
    sandbox.run("init c --path crates").exits(0);
    let manifest = sandbox.read("c/Cargo.toml");
    let patches = manifest.split_once("[patch.crates-io]").unwrap().1;
    assert!(
        parts.iter().all(|name| patches.contains(&format!("\n{name} = {{ path = "))),
        "{manifest}"
    );
}

#[test]
fn new_refuses_a_day_that_another_file_solves() {
    let user = User::with_project("aoc-twice");
    user.write("src/y2021/day6.rs", "#[day(6, part = 1)]\nfn unfinished( {");
    user.run("new 2021 6").exits(1).says("2021 day 6 is at src/y2021/day6.rs:1 already");
    assert!(!user.path("src/y2021/day06.rs").exists() && !user.read("src/main.rs").contains("mod"));
    user.run("new 2020 6").exits(0).prints("made src/y2020/day06.rs");
    user.run("new 2020 6").exits(0).says("is unchanged");
}

#[test]
fn in_december_no_day_means_todays() {
    let user = User::with_project("aoc-today");
    let on_day =
        |day: u64, call| user.run_with("AOC_TEST_NOW", FIRST_UNLOCK + (day - 1) * DAY + 9, call);
    on_day(2, "new").exits(0).prints("src/y2030/day02.rs");
    on_day(3, "download").exits(0).prints("inputs/2030/03.txt");
    on_day(4, "read").exits(0);
    user.run_with("AOC_TEST_NOW", FIRST_UNLOCK - 1, "new --wait").exits(0).prints("day01.rs");
    let paths = ["2/input", "3/input", "4", "1/input"];
    assert_eq!(user.site.lines(), paths.map(|path| format!("GET /2030/day/{path}")));
}

#[test]
fn a_wrong_call_of_a_daily_command_gets_its_usage_and_no_build() {
    let user = User::with_project("aoc-misused");
    for command in ["new", "read", "download", "watch"] {
        // Its cargo is missing, so any build would fail.
        let call = |rest| {
            user.run_with("CARGO", user.path("none").display(), &format!("{command} {rest}"))
        };
        call("").exits(2).says("no puzzle is new today").says(&format!("Usage: aoc {command} "));
        call("--day 3").exits(2);
        call("three").exits(2).says("plain number");
    }
}

#[test]
fn our_own_solvers_are_never_taken_for_the_users() {
    let (user, note) = (User::with_aoc(), "the solvers are aoc's own, not yours");
    user.write("inputs/2022/01.txt", "1\n\n2\n\n3");
    for call in ["run 2022 1", "run 2022 1 --json", "record 2022 1", "check inputs"] {
        user.run(call).exits(0).says(note);
    }
    user.run("submit 2022 1 1").exits(1).says(note);
    user.run("submit 2022 1 1 9").exits(1).says("aoc diagnose 2022 1 1 -- YOUR");
}

#[test]
fn a_workspaces_one_project_is_found_from_its_root() {
    let user = User::with_aoc();
    let add_project = |name: &str| {
        let manifest =
            format!("package.name = '{name}'\ndependencies.aoc-core.git = 'file:///srv/kit'");
        user.write(&format!("years/{name}/Cargo.toml"), &manifest);
        user.write(&format!("years/{name}/src/main.rs"), "aoc_core::main!();");
    };
    user.write("Cargo.toml", "workspace.members = ['years/*']");
    add_project("one");
    run(&mut user.logged_out("new 2030 1")).exits(0).prints("years/one/src/y2030/day01.rs");
    add_project("two");
    user.run("run 1").exits(2).says("several projects").says("years/one").says("years/two");
    user.run("init three").exits(0);
}

#[test]
fn aoc_serves_a_project_under_any_file_name() {
    let user = User::with_project("aoc-renamed");
    let aoc = std::path::PathBuf::from(user.command("").get_program());
    let renamed = aoc.with_file_name(format!("advent{}", std::env::consts::EXE_SUFFIX));
    std::fs::rename(aoc, &renamed).unwrap();
    run(user.program(renamed).args(["new", "3"])).exits(0).prints("day03.rs");
}

#[test]
fn new_adds_to_a_year_that_is_declared_in_a_block() {
    let user = User::with_project("aoc-block");
    user.write("src/main.rs", "mod y2030 {\n    mod day01;\n}\n").run("new 2").exits(0);
    assert_eq!(user.read("src/main.rs"), "mod y2030 {\n    mod day01;\n    mod day02;\n}\n");
    assert!(!user.path("src/y2030/mod.rs").exists());
}

#[test]
fn a_suggestion_needs_no_build_and_a_restored_mod_line_is_told() {
    let user = User::with_project("aoc-unbuilt");
    user.write("src/y2030/day02.rs", "fn open( {").write("inputs/2030/02.txt", "#.\n.#\n##");
    for call in ["inspect 2 --suggest", "inspect --suggest --input inputs/2030/02.txt"] {
        user.run_with("CARGO", user.path("none").display(), call).exits(0).prints("grid");
    }
    user.run("new 2").exits(0).says("added the `mod` line");
}

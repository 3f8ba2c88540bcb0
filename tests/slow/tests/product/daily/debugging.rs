//! Finding a bug in a project from `aoc init`.

use tests::user::User;

const MAIN: &str = r#"aoc_core::main!();

#[aoc_core::day(1, part = 1, year = 2030)]
fn total(text: &str) -> u8 {
    text.bytes().sum()
}

#[aoc_core::day(1, part = 2, year = 2030)]
fn doubted(text: &str) -> usize {
    debug_assert!(text.is_empty(), "a doubt");
    text.len()
}
"#;

#[test]
fn panics_name_the_users_line_and_assertions_hold_except_in_bench() {
    let user = User::with_project("aoc-debugging");
    user.write("src/main.rs", MAIN).write("inputs/2030/01.txt", "xyz");
    for call in ["run 1", "run 1 --debug"] {
        let ran = user.run_with("RUST_BACKTRACE", 0, call).exits(1);
        ran.says("panicked at src/main.rs:5:").says("src/main.rs:10:5: a doubt");
    }
    user.run("run 1 2 --debug").says("rust-gdb --args");
    user.write("aoc.toml", "bench-profile = 'dev'");
    user.run("bench 1 2 --time 0.001").exits(0).says("of the `dev` profile");
    assert!(!User::with_project("aoc-measured").read("aoc.toml").contains("bench-profile"));
}

#[test]
fn a_build_for_one_day_never_answers_for_another() {
    let user = User::with_project("aoc-one-day");
    let day = |number| {
        format!(
            "#[aoc_core::day({number}, part = 1, year = 2030)] fn d{number}(_: &str) -> u8 {{ {number} }}"
        )
    };
    user.write("src/main.rs", &format!("aoc_core::main!(); {} {}", day(1), day(2)));
    user.write("inputs/2030/01.txt", "a").write("inputs/2030/02.txt", "b");
    for (call, answers) in [("run 1", "1"), ("run 2", "2"), ("run", "12"), ("run 2030 1 1", "1")] {
        assert_eq!(user.run(&format!("{call} --json")).exits(0).column("answer").concat(), answers);
    }
    assert_eq!(user.cargo("run -q -- --json").exits(0).column("answer"), ["1", "2"]);
}

#[test]
fn a_new_project_is_lean() {
    let user = User::with_project("aoc-lean");
    assert!(user.read("Cargo.toml").lines().count() <= 25);
    let tree = user.cargo("tree --prefix none --no-dedupe").exits(0).stdout;
    let crates = std::collections::BTreeSet::from_iter(tree.lines());
    assert!(!cfg!(target_os = "linux") || crates.len() <= 60, "{}: {crates:#?}", crates.len());
}

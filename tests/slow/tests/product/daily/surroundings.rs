//! What goes on around a solver: its variables, its end, other builds, and Ctrl-Z.

use tests::user::{Background, User, run};

fn solving(user: &User, body: &str) {
    let solver = format!("fn solve(_: &str) -> String {{\n{body} }}");
    user.write(
        "src/main.rs",
        &format!("aoc_core::main!();\n#[aoc_core::day(1, part = 1)]\n{solver}"),
    );
    user.write("inputs/2030/01.txt", "xyz");
}

/// A solver that prints the number of its process, and then waits for a file called `go`.
fn waiting(answer: &str) -> String {
    format!(
        r#"println!("waiting in {{}}", std::process::id());
        while !std::fs::exists("go").unwrap() {{ std::thread::sleep(std::time::Duration::from_millis(10)) }}
        {answer:?}.into()"#
    )
}

#[test]
fn a_solver_has_the_variables_that_cargo_run_gives() {
    let user = User::with_project("aoc-surrounded");
    user.write("build.rs", r#"fn main() { println!("cargo::rustc-env=MADE=here") }"#);
    let names = r#"["CARGO_PKG_NAME", "MADE", "OUT_DIR", "PATH", "LD_LIBRARY_PATH", "DYLD_FALLBACK_LIBRARY_PATH", "AOC_BUILD_DAY"]"#;
    solving(
        &user,
        &format!("{names}.map(|name| std::env::var(name).unwrap_or_default()).join(\" \")"),
    );
    let by_cargo = run(user.program(env!("CARGO")).args(["run", "-q", "--", "--json"]));
    let by_cargo = by_cargo.exits(0).column("answer");
    assert!(by_cargo[0].starts_with("aoc-surrounded here "), "{by_cargo:?}");
    let by_aoc = user.run_with("CARGO", env!("CARGO"), "run --json");
    assert_eq!(by_aoc.exits(0).column("answer"), by_cargo);
    assert!(user.run("run 1 --json").column("answer")[0].starts_with("aoc-surrounded here "));
}

#[test]
fn a_panic_that_ends_the_process_keeps_its_message() {
    let user = User::with_project("aoc-aborting");
    solving(&user, "panic!(\"no brakes\")");
    // As with `panic = "abort"` in a profile, which would have every dependency built again.
    user.cargo("rustc -q -- -C panic=abort").exits(0);
    let program = tests::shared_target().join("debug/aoc-aborting");
    let errors = run(user.program(&program).arg("--json")).exits(1).column("error");
    assert!(errors[0].starts_with("panicked at src/main.rs:4:1: no brakes"), "{errors:?}");
}

#[test]
fn waiting_for_another_build_is_said() {
    let user = User::with_project("aoc-queued");
    // In a build folder of its own, which holds up no other test.
    user.write("target/debug/.cargo-lock", "");
    let lock = std::fs::File::open(user.path("target/debug/.cargo-lock")).unwrap();
    lock.lock().unwrap();
    let mut list = user.command("list");
    list.env("CARGO_TARGET_DIR", user.path("target"));
    let list = Background::start(list);
    while list.shows("Blocking waiting for file lock").contains("package cache") {}
    list.kill();
}

#[test]
fn a_bench_goes_on_with_its_own_code_through_a_rebuild() {
    let user = User::with_project("aoc-rebuilt");
    user.write("aoc.toml", "year = 2030\nbench-profile = 'dev'");
    // Each day is timed in a new process.
    let second = |answer| {
        format!(
            "\n#[aoc_core::day(2, part = 1)] fn b(_: &str) -> u8 {{ println!(\"code is {answer}\"); 0 }}"
        )
    };
    solving(&user, &waiting("first"));
    let first = user.read("src/main.rs");
    user.write("src/main.rs", &(first.clone() + &second("old"))).write("inputs/2030/02.txt", "xyz");
    let bench = Background::start(user.command("bench --time 0.001"));
    bench.shows("waiting in");
    user.write("src/main.rs", &(first + &second("new"))).run("run 2").exits(0).says("code is new");
    user.write("go", "");
    assert_eq!(bench.shows("code is"), "code is old");
}

#[test]
#[cfg(unix)]
fn ctrl_z_stops_the_solver_and_its_time_out() {
    use std::io::{BufRead, BufReader};
    use std::os::unix::process::CommandExt;
    use std::process::{Command, Stdio};

    use tests::Ran;

    let user = User::with_project("aoc-suspended");
    solving(&user, &waiting("woken"));
    // As a shell does, which makes a group of each command.
    let mut aoc = user.command("run 1 --timeout 3 --json");
    aoc.process_group(0).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut aoc = aoc.spawn().unwrap();
    let mut lines = BufReader::new(aoc.stderr.take().unwrap()).lines().map(Result::unwrap);
    let solver =
        lines.find_map(|line| line.strip_prefix("waiting in ").map(str::to_owned)).unwrap();
    let group = aoc.id().to_string();
    let signal = |name: &str| {
        Ran::of(Command::new("sh").args(["-c", &format!("kill -s {name} -- -{group}")])).exits(0)
    };
    let is_stopped = |process: &str| {
        let state = Ran::of(Command::new("ps").args(["-o", "state=", "-p", process])).exits(0);
        state.stdout.trim().starts_with('T')
    };

    signal("TSTP");
    tests::user::wait_until(|| is_stopped(&solver) && is_stopped(&group));
    std::thread::sleep(std::time::Duration::from_secs(4));
    user.write("go", "");
    signal("CONT");
    assert_eq!(Ran::from(aoc.wait_with_output().unwrap()).exits(0).column("answer"), ["woken"]);
}

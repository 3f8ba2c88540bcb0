//! Solvers as people really write them.

use std::io::Read;
use std::process::Stdio;

use tests::{Program, Ran, Sandbox};

fn sandbox(fault: &str) -> Sandbox {
    let sandbox = Sandbox::new(Program::Sample);
    sandbox.write("inputs/2030/02.txt", fault);
    sandbox
}

#[test]
fn a_panic_in_the_standard_library_names_the_users_line() {
    let source = include_str!("../../examples/sample.rs");
    for (fault, code) in [("sum", ".sum::<u8>()"), ("thread", ".product::<u8>()")] {
        let line = source.lines().position(|line| line.contains(code)).unwrap() + 1;
        let ran = Ran::of(sandbox(fault).command("run 2030 2 1 --json").env("RUST_BACKTRACE", "0"));
        let error = &ran.column("error")[0];
        assert!(
            error.contains(&format!("sample.rs:{line}:")) && error.ends_with("with overflow"),
            "{error}"
        );
    }
}

#[test]
fn a_backtrace_is_given_on_request() {
    let ran = Ran::of(sandbox("panic").command("run 2030 2 1").env("RUST_BACKTRACE", "1"));
    let ran = ran.says("stack backtrace").says("faults::fail\n");
    assert!(!ran.stderr.contains("aoc_core_cli"), "{ran}");
}

#[test]
fn without_a_terminal_a_solver_reads_the_end_of_the_file() {
    assert_eq!(sandbox("ask").run("run 2030 2 --json").exits(0).column("answer"), ["0", "3"]);
}

#[test]
fn half_a_line_is_passed_on_while_the_solver_runs() {
    let sandbox = sandbox("dots");
    let mut aoc = sandbox
        .command("run 2030 2 1")
        .stdout(Stdio::null())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let mut dots = [0; 3];
    aoc.stderr.as_mut().unwrap().read_exact(&mut dots).unwrap();
    assert_eq!(&dots, b"...");
    aoc.kill().unwrap();
    // The output ends only when the worker has gone too.
    aoc.wait_with_output().unwrap();
}

/// A child that lived on would keep the output open, and these runs from returning.
#[test]
#[cfg(unix)]
fn a_solvers_own_child_ends_with_it() {
    assert_eq!(
        sandbox("child").run("run 2030 2 1 --timeout 1 --json").column("status"),
        ["timeout"]
    );
    assert_eq!(sandbox("orphan").run("run 2030 2 1 --json").column("status"), ["panic"]);
}

#[test]
fn a_tall_answer_is_printed_whole() {
    assert_eq!(sandbox("tall").run("run 2030 2 1").exits(0).stdout.matches("#\n").count(), 20_000);
}

#[test]
#[cfg(unix)]
fn bench_reports_the_peak_memory() {
    let peak =
        sandbox("hoard").run("bench 2030 2 1 --time 0.01 --json").json()[0]["peak_bytes"].as_u64();
    assert!((45_000_000..60_000_000).contains(&peak.unwrap()), "{peak:?}");
}

#[test]
fn debug_runs_the_part_in_the_process_that_was_started() {
    let sandbox = sandbox("process");
    let aoc =
        sandbox.command("run 2030 2 1 --debug --json").stdout(Stdio::piped()).spawn().unwrap();
    let process = aoc.id().to_string();
    assert_eq!(Ran::from(aoc.wait_with_output().unwrap()).column("answer"), [process]);
}

#[test]
fn calls_as_for_other_tools_get_advice() {
    let sandbox = sandbox("");
    sandbox.run("test").exits(2).says("`cargo test`");
    sandbox.run("--day 3").exits(2).says("`aoc run 3`");
    sandbox.run("run 1 --release").exits(2).says("optimises your solvers by itself");
    assert!(!sandbox.run("run 1 --fast").exits(2).stderr.contains("-- --fast"));
    sandbox.run("bench --part=1").exits(2).says("no flag `--part`");
    for command in ["init", "login"] {
        assert!(!sandbox.run(&format!("{command} --help")).exits(0).stdout.contains("--inputs"));
    }
    sandbox.run("download --help").prints("--inputs");
}

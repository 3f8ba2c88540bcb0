//! A part that goes wrong is reported with its cause, and the others still run.

use tests::{Program, Ran, Sandbox};

fn run(fault: &str, flags: &str) -> Ran {
    Sandbox::new(Program::Sample)
        .write("inputs/2030/02.txt", fault)
        .run(&format!("run 2030 2 {flags}"))
}

#[test]
fn each_fault_has_its_status_and_cause() {
    for (fault, status, cause) in [
        ("panic", "panic", "the sleigh is upside down"),
        ("overflow", "panic", "attempt to add with overflow"),
        ("recurse", "panic", "stack overflow"),
        ("exit", "panic", "ended its process"),
        ("first\nsecond", "error", "no such fault\n --> inputs/2030/02.txt:2:1"),
    ] {
        let ran = run(fault, "--json").exits(1);
        assert_eq!(ran.column("status"), [status, "unchecked"]);
        assert!(ran.column("error")[0].contains(cause), "{ran}");
    }
}

#[test]
fn a_part_is_stopped_at_the_time_out() {
    let ran = run("hang", "--timeout 2 --json").exits(1).says("time-out of 2s");
    assert_eq!(ran.column("status"), ["timeout", "unchecked"]);
}

#[test]
fn the_inputs_after_a_fault_get_their_own_answers() {
    for (fault, status) in [("exit", "panic"), ("hang", "timeout"), ("", "error")] {
        let sandbox = Sandbox::new(Program::Sample);
        sandbox.write("set/2030/01.txt", "4\n5").write("set/2030/02-a.txt", fault);
        sandbox.write("set/2030/02-b.txt", "print").write(
            "set/answers.toml",
            "[2030]\n01.part1 = 9\n02-a.part1 = 0\n02-b = { part1 = 'printed', part2 = 5 }",
        );
        let ran = sandbox.run("check set --timeout 2 --json").exits(1);
        assert_eq!(ran.column("status"), ["right", status, "right", "right"]);
    }
}

#[test]
fn none_is_no_answer() {
    run("none", "").exits(1).says("part 2: no answer");
}

#[test]
fn a_million_frames_fit() {
    assert_eq!(run("deep", "--json").exits(0).column("answer")[0], "1000000");
}

#[test]
fn what_a_solver_prints_stays_out_of_the_results() {
    let ran = run("print", "--json").exits(0);
    assert_eq!(ran.column("answer"), ["printed", "5"]);
    assert_eq!(ran.stderr, "a line\nand a half\n");
}

#[test]
fn an_answer_stays_text() {
    assert_eq!(run("escape", "--json").column("answer")[0], "\x1b[2J\"\\");
    run("escape", "").prints("\\u{1b}[2J\"\\");
    let table = run("draw", "").stdout;
    let ends: Vec<usize> = table.lines().skip(1).take(2).map(|line| line.chars().count()).collect();
    assert_eq!(ends[0], ends[1], "{table}");
}

#[test]
fn a_parse_error_is_said_once_for_both_parts() {
    let ran =
        Sandbox::new(Program::Sample).write("inputs/2030/01.txt", "1\n2x\n").run("run 1").exits(1);
    ran.says("inputs/2030/01.txt:2:2").prints("2 errors");
}

//! `stress`, on a planted bug.

use tests::{Program, Sandbox};

fn after<'a>(text: &'a str, label: &str) -> &'a str {
    text.lines()
        .find_map(|line| line.trim().strip_prefix(label))
        .unwrap()
        .trim()
        .trim_start_matches("aoc ")
}

#[test]
fn a_planted_bug_is_caught_on_a_small_input_that_can_be_repeated() {
    let sandbox = Sandbox::new(Program::Sample);
    let report =
        sandbox.run("stress 1").exits(1).prints("part 1: 2 solvers agree on 100 inputs").stdout;
    let saved = sandbox.read(after(&report, "saved:"));
    assert_eq!(saved, "1\n1\n");
    assert!(report.contains("cut down to this:\n\n    1\n    1\n\n"), "{report}");

    let repeated = sandbox.run(after(&report, "repeat:")).exits(1).prints("cut down to this:");
    assert!(report.ends_with(&repeated.stdout), "{repeated}");
    let debug = sandbox.run(&format!("{} --json", after(&report, "debug:"))).exits(0);
    assert_eq!(debug.column("answer"), [after(&report, "main:")]);
}

#[test]
fn a_panic_or_a_time_out_is_a_finding_and_overwrites_nothing() {
    let sandbox = Sandbox::new(Program::Sample);
    sandbox.write("inputs/2030/02-stress-1.txt", "mine");
    let reports: String = (1..=4)
        .map(|seed| sandbox.run(&format!("stress 2 --seed {seed} --timeout 1")).exits(1).stdout)
        .collect();
    for expected in ["panic: ", "timeout: ", "02-stress-1-2.txt"] {
        assert!(reports.contains(expected), "{reports}");
    }
    assert_eq!(sandbox.read("inputs/2030/02-stress-1.txt"), "mine");
}

#[test]
fn nothing_to_compare_is_a_wrong_call() {
    Sandbox::new(Program::Sample).run("stress 2029").exits(2).says("nothing to compare");
}

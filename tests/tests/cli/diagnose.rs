//! `diagnose` with `--command`, on shell scripts. They answer 2021 day 1 part 1: how often does a number rise?
#![cfg(unix)]

use std::process::Command;

use tests::user::wait_until;
use tests::{Program, Ran, Sandbox};

const RIGHT: &str = "awk 'NR > 1 && $1 > last { n++ } { last = $1 } END { print n + 0 }'";
/// Counts a number that stays the same too.
const WRONG: &str = "awk 'NR > 1 && $1 >= last { n++ } { last = $1 } END { print n + 0 }'";
/// Of [`sandbox`]'s input.
const ANSWER: &str = "198";

fn sandbox(script: &str) -> Sandbox {
    let depths = (0..200).map(|at| format!("{}\n", 1000 + 3 * if at == 77 { 76 } else { at }));
    let sandbox = Sandbox::new(Program::Aoc);
    sandbox.write("inputs/2021/01.txt", String::from_iter(depths)).write("solve.sh", script);
    sandbox
}

fn command(sandbox: &Sandbox, flags: &str, typed: &str) -> Command {
    let mut command = sandbox.command(&format!("diagnose 2021 1 1 {flags} --command"));
    command.arg(typed);
    command
}

fn diagnose(script: &str, flags: &str) -> Ran {
    Ran::of(&mut command(&sandbox(script), flags, "sh solve.sh"))
}

#[test]
fn a_case_is_shown_and_saved_but_not_the_answer() {
    let sandbox = sandbox(&format!("{WRONG} \"$1\""));
    sandbox.write("inputs/2021/01-diagnosed.txt", "mine");
    let ran = Ran::of(&mut command(&sandbox, "", "sh solve.sh {}")).exits(1);
    let expected = "\
2021 day 1 part 1 is wrong on your input. It is also wrong on this one:

    1000
    1000

  yours: 1    right: 0
  saved: inputs/2021/01-diagnosed-2.txt
";
    assert_eq!((ran.stdout.as_str(), ran.stderr.as_str()), (expected, ""));
    assert_eq!(sandbox.read("inputs/2021/01-diagnosed-2.txt"), "1000\n1000\n");
    assert_eq!(sandbox.read("inputs/2021/01-diagnosed.txt"), "mine");
}

#[test]
fn no_text_is_tried_twice_but_to_see_that_the_answer_is_steady() {
    let sandbox = sandbox(&format!("cksum <\"$1\" >>tried; {WRONG} \"$1\""));
    let ran = Ran::of(&mut command(&sandbox, "--json", "sh solve.sh {}")).exits(1);
    let line = &ran.json()[0];
    let fields =
        ["status", "text", "expected", "answer", "path"].map(|name| line[name].as_str().unwrap());
    assert_eq!(fields, ["found", "1000\n1000", "0", "1", "inputs/2021/01-diagnosed.txt"]);
    let tried = sandbox.read("tried");
    let distinct = std::collections::HashSet::<&str>::from_iter(tried.lines()).len();
    assert_eq!(
        (line["tries"].as_u64().unwrap() as usize, tried.lines().count()),
        (distinct + 2, distinct + 2)
    );
}

#[test]
fn a_right_solver_is_not_accused() {
    diagnose(RIGHT, "").exits(0).prints("is right on your input. --further");
    let both = format!("echo \"one: $({RIGHT})  \"; echo; echo two: 5");
    diagnose(&both, "--line 1").exits(0);
    diagnose(&both, "--line -2").exits(0);
    diagnose(&both, "").exits(1).says("add --line 1");
}

#[test]
fn further_and_having_no_input_both_search_our_inputs() {
    let sandbox = sandbox(WRONG);
    let rising = "100\n200\n300";
    sandbox.write("rising.txt", rising);
    let run = |flags| Ran::of(&mut command(&sandbox, flags, "sh solve.sh"));
    assert_eq!(run("--input rising.txt --json").exits(0).column("status"), ["agrees"]);
    run("--input rising.txt --further").exits(1).prints("right on your input, but it is wrong");
    run("--inputs elsewhere").exits(1).prints("part 1 is wrong on this input");
}

#[test]
fn what_no_input_can_explain_is_said() {
    diagnose("echo 'SyntaxError: oh' >&2; exit 1", "")
        .exits(1)
        .says("fails on every input: SyntaxError: oh");
    diagnose("echo 7", "").exits(1).says("the same answer on every input");
    diagnose("echo $$", "").exits(1).says("differently each time");
    let sandbox = sandbox(RIGHT);
    Ran::of(&mut command(&sandbox, "", "./absent")).exits(1).says("cannot start `./absent`");
    Ran::of(&mut command(&sandbox, "", "sh solve.sh < input")).exits(2).says("without a shell");
    sandbox.write("inputs/2021/01.txt", "1\n$(touch made)");
    Ran::of(&mut command(&sandbox, "", "sh solve.sh")).exits(1).says("an input of the puzzle");
    sandbox.run("diagnose 2021 1").exits(2).says("--command");
    sandbox.run("diagnose 2021 1 --command true").exits(2).says("which part");
}

#[test]
fn a_crash_is_cut_down_even_with_no_referee() {
    let sandbox = sandbox("if grep -q 1300; then echo 'KeyError: 1300' >&2; exit 1; fi; echo 5");
    let mut command =
        sandbox.command("diagnose 2030 1 1 --json --input inputs/2021/01.txt --command");
    let ran = Ran::of(command.arg("sh solve.sh")).exits(1);
    let fields = ["text", "expected", "answer", "error"].map(|name| ran.column(name).concat());
    assert_eq!(fields, ["1300", "-", "-", "KeyError: 1300"]);
}

#[test]
fn a_case_with_the_inputs_own_answer_is_never_shown() {
    // Wrong only where the right answer is that of the input.
    let ran = diagnose(&format!("{RIGHT} | sed s/^{ANSWER}$/1/"), "--json --seconds 3").exits(1);
    assert_eq!(ran.column("status"), ["differs"]);
    assert!(!ran.stderr.contains(ANSWER) && ran.json()[0].get("expected").is_none(), "{ran}");
}

#[test]
fn a_signal_stops_a_hung_suspect_with_its_children_and_gives_the_best_case() {
    let hang = "sleep 1000 & echo $! >child; mv child hung; wait";
    let sandbox = sandbox(&format!(
        "if [ \"$(cat \"$1\")\" = \"$(printf '1000\\n1000')\" ]; then {hang}; fi; {WRONG} \"$1\""
    ));
    let mut command = command(&sandbox, "--json", "sh solve.sh {}");
    let child = command.stdout(std::process::Stdio::piped()).spawn().unwrap();
    wait_until(|| sandbox.path().join("hung").exists());
    let kill =
        |arguments: &str| Ran::of(Command::new("sh").arg("-c").arg(format!("kill {arguments}")));
    kill(&format!("-INT {}", child.id()));
    let ran = Ran::from(child.wait_with_output().unwrap()).exits(1);
    assert_eq!(ran.column("status"), ["found"]);
    let state = || {
        Ran::of(Command::new("ps").args(["-o", "stat=", "-p", sandbox.read("hung").trim()])).stdout
    };
    wait_until(|| matches!(state().trim().chars().next(), None | Some('Z')));
}

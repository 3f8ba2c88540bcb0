//! `diagnose` on shell scripts. They answer 2021 day 1: how often does a number rise?
#![cfg(unix)]

use std::fs::File;
use std::os::unix::fs::symlink;
use std::process::Command;

use tests::user::wait_until;
use tests::{Program, Ran, Sandbox};

const RIGHT: &str = "awk 'NR > 1 && $1 > last { n++ } { last = $1 } END { print n + 0 }'";
/// Counts a number that stays the same too.
const WRONG: &str = "awk 'NR > 1 && $1 >= last { n++ } { last = $1 } END { print n + 0 }'";
const RIGHT_PART_2: &str =
    "awk 'NR > 3 && $1 > at[NR - 3] { n++ } { at[NR] = $1 } END { print n + 0 }'";
/// Of [`input`].
const ANSWER: &str = "198";

fn input() -> String {
    (0..200).map(|at| format!("{}\n", 1000 + 3 * if at == 77 { 76 } else { at })).collect()
}

fn sandbox(script: &str) -> Sandbox {
    let sandbox = Sandbox::new(Program::Aoc);
    sandbox.write("input.txt", input()).write("solve.sh", script);
    sandbox
}

/// On a script that reads standard input.
fn diagnose(script: &str, flags: &str) -> Ran {
    sandbox(script).run(&format!("diagnose 2021 1 1 --input input.txt {flags} -- sh solve.sh"))
}

/// The names and contents of all files.
fn snapshot(sandbox: &Sandbox) -> String {
    let list = "find . ! -path './inputs*' | sort; find . -type f ! -path './inputs/*' -exec cksum {} + | sort";
    Ran::of(Command::new("sh").args(["-c", list]).current_dir(sandbox.path())).exits(0).stdout
}

#[test]
fn a_case_is_shown_and_saved_and_nothing_else_is_touched() {
    let cache = "[ -f cache/1 ] || { mkdir cache; echo \"Part 1: $(WRONG <input.txt)\" >cache/1; }";
    let script = format!(
        "{}; cat cache/1; echo \"Part 2: $({RIGHT_PART_2} input.txt)\"; echo 1 >>solve.sh",
        cache.replace("WRONG", WRONG)
    );
    let sandbox = sandbox(&format!("{script}; exit\n"));
    sandbox.write("inputs/2021/01-diagnosed.txt", "mine");
    let before = snapshot(&sandbox);
    let ran = sandbox.run("diagnose 2021 1 -- sh solve.sh").exits(1);
    let expected = "\
solve.sh reads input.txt. Part 1 is on its line \"Part 1: ...\". Part 2 is on its line \"Part 2: ...\".

2021 day 1 part 1 is wrong on your input. It is also wrong on this one:

    1000
    1000

  yours: 1    right: 0
  saved: inputs/2021/01-diagnosed-2.txt
  again: aoc diagnose 2021 1 1 --input inputs/2021/01-diagnosed-2.txt -- sh solve.sh
2021 day 1 part 2 is right on your input.
";
    assert_eq!((ran.stdout.as_str(), ran.stderr.as_str()), (expected, ""));
    assert_eq!(sandbox.read("inputs/2021/01-diagnosed-2.txt"), "1000\n1000\n");
    assert_eq!(sandbox.read("inputs/2021/01-diagnosed.txt"), "mine");
    assert_eq!(snapshot(&sandbox), before);

    let again =
        || sandbox.run("diagnose 2021 1 1 --input inputs/2021/01-diagnosed-2.txt -- sh solve.sh");
    let still =
        "is still wrong on the saved case:\n\n    1000\n    1000\n\n  yours: 1    right: 0\n";
    again().exits(1).prints(still).prints("saved: inputs/2021/01-diagnosed-2.txt");
    sandbox.write("solve.sh", format!("{RIGHT} input.txt"));
    again().exits(0).says("leave out --input");
    sandbox.run("diagnose 2021 1 sh solve.sh").exits(2).says("Put `--` before");
}

#[test]
fn the_input_is_found_wherever_it_is_read() {
    let sandbox = sandbox("");
    let root = sandbox.path().canonicalize().unwrap();
    sandbox
        .write("day1/example.txt", "1\n2\n1\n")
        .write("day1/crlf.in", input().replace('\n', "\r\n"));
    symlink(root.join("input.txt"), root.join("day1/link")).unwrap();
    let before = sandbox.read("input.txt");
    let ways = [
        ("../input.txt", "RIGHT ../input.txt", "sh day1.sh"),
        ("link", "RIGHT \"$(dirname \"$0\")/link\"", "sh ROOT/day1/day1.sh"),
        ("crlf.in", "[ $(RIGHT example.txt) = 1 ] && tr -d '\\r' <crlf.in | RIGHT", "sh day1.sh"),
        ("link", "RIGHT example.txt; RIGHT link", "sh day1.sh"),
        ("../input.txt", "RIGHT \"$1\"", "sh day1.sh ROOT/input.txt"),
        ("link", "RIGHT \"$FILE\"", "FILE=link sh day1.sh"),
        ("the input that it is given", "RIGHT", "sh day1.sh"),
    ];
    for (source, script, typed) in ways {
        sandbox.write("day1/day1.sh", script.replace("RIGHT", RIGHT));
        let mut command = sandbox.command("diagnose 2021 1 1 --");
        command.args(typed.split(' ').map(|word| word.replace("ROOT", root.to_str().unwrap())));
        command.current_dir(root.join("day1")).stdin(File::open(root.join("input.txt")).unwrap());
        Ran::of(&mut command)
            .exits(0)
            .prints(&format!("reads {source}."))
            .prints("is right on your input.");
    }
    assert_eq!(sandbox.read("input.txt"), before);
}

#[test]
fn with_its_file_missing_or_empty_it_is_tried_on_ours() {
    let sandbox = sandbox(&format!("cat data/1 2>/dev/null | {RIGHT}"));
    let run = |rest: &str| sandbox.run(&format!("diagnose 2021 1 1 {rest}"));
    run("-- sh solve.sh").exits(1).says("--reads PATH");
    run("--reads data/1 -- sh solve.sh").exits(0).prints("is right on our inputs");
    sandbox.write("solve.sh", format!("{RIGHT} <day1.txt"));
    run("-- sh solve.sh").exits(0).prints("reads day1.txt.");
    sandbox.write("day1.txt", "");
    run("-- sh solve.sh").exits(0).prints("reads day1.txt.");
    sandbox.write("data1", "").write("solve.sh", format!("{RIGHT} data1"));
    run("-- sh solve.sh").exits(0).prints("reads data1.");
}

#[test]
fn what_is_printed_only_at_full_size_is_not_taken_for_the_answer() {
    let sandbox = Sandbox::new(Program::Aoc);
    sandbox.write("solve.sh", format!("sed -n 1500p \"$1\"; {RIGHT} \"$1\""));
    sandbox.run("diagnose 2021 1 1 -- sh solve.sh {}").exits(0).prints("is right on our inputs");
}

#[test]
fn a_program_gets_no_token_and_no_way_to_the_site() {
    let sandbox = sandbox(&format!("(env; cat .env solve.sh) >>~/seen; {RIGHT} input.txt # TOKEN"));
    let token = "5e".repeat(64);
    sandbox.write("solve.sh", sandbox.read("solve.sh").replace("TOKEN", &token));
    sandbox.write(".env", format!("COOKIE={token}\n"));
    let mut command = sandbox.command("diagnose 2021 1 1 -- AOC_SESSION=typed sh solve.sh");
    command.env("MY_COOKIE", format!("session={token}")).env("NO_PROXY", "*");
    Ran::of(command.env("ADVENT_OF_CODE_SESSION", "secret")).exits(0);
    let seen = std::fs::read_to_string(sandbox.home().join("seen")).unwrap();
    for kept_back in [&token, "SESSION=typed", "SESSION=secret", "NO_PROXY="] {
        assert!(!seen.contains(kept_back), "{kept_back}");
    }
    for given in ["https_proxy=http://127.0.0.1:", "HTTPS_PROXY=http://127.0.0.1:", "COOKIE=0000"] {
        assert!(seen.contains(given), "{given}");
    }
    assert!(seen.contains("-Dhttps.proxyHost=127.0.0.1 "));
    assert_eq!(sandbox.read(".env"), format!("COOKIE={token}\n"));
}

#[test]
fn the_environment_that_uvx_makes_does_not_hide_the_users_interpreter() {
    let sandbox = sandbox(&format!("{RIGHT} input.txt"));
    let mut command = sandbox.command("diagnose 2021 1 1 -- sh solve.sh");
    let beside_aoc = std::path::Path::new(command.get_program()).parent().unwrap().to_owned();
    symlink("/usr/bin/false", beside_aoc.join("sh")).unwrap();
    command.env("PATH", format!("{}:/usr/bin:/bin", beside_aoc.display()));
    command.env("UV", "uv").env_remove("VIRTUAL_ENV");
    Ran::of(&mut command).exits(0).prints("is right on your input.");
    // Under `uv run`, that environment is the user's own.
    Ran::of(command.env("VIRTUAL_ENV", &beside_aoc)).exits(1).says("fails on every input");
}

#[test]
fn a_program_that_reads_the_cache_of_aocd_is_judged() {
    let account = "$(grep \"$AOC_SESSION\" \"$AOCD_CONFIG_DIR/token2id.json\" | cut -d '\"' -f 4)";
    let sandbox = Sandbox::new(Program::Aoc);
    sandbox.write("solve.sh", format!("{WRONG} \"$AOCD_DIR/{account}/2021_01_input.txt\""));
    let cached = sandbox.home().join(".config/aocd/github.me.1/2021_01_input.txt");
    std::fs::create_dir_all(cached.parent().unwrap()).unwrap();
    std::fs::write(&cached, input()).unwrap();
    let mut command = sandbox.command("diagnose 2021 1 1 -- sh solve.sh");
    let ran = Ran::of(command.env_remove("AOCD_DIR")).exits(1);
    ran.prints("is wrong on your input. It is also wrong on this one");
    assert_eq!(std::fs::read_to_string(cached).unwrap(), input());
}

/// These answer 2016 day 19: who is left when every second of a circle drops out, round and round?
#[test]
fn an_input_of_one_word_is_replaced_in_the_source_or_the_command() {
    let script = |elves: &str| {
        format!(
            "n={elves}; p=1; x30012=7; while [ $((2 * p)) -le $n ]; do p=$((2 * p)); done; echo $((2 * (n - p) + x30012 - 6))"
        )
    };
    let sandbox = sandbox(&script("30012"));
    let run = |rest: &str| sandbox.run(&format!("diagnose 2016 19 1 {rest}"));
    run("-- sh solve.sh").exits(1).says("--literal WORD");
    run("--literal 30012 -- sh solve.sh").exits(0).prints("is right on your input.");
    run("--literal 3001 -- sh solve.sh").exits(1).says("neither in its command nor in its source");
    assert_eq!(sandbox.read("solve.sh"), script("30012"));

    sandbox.write("solve.sh", script("$1").replace("$n ]", "$n -a $p -lt 64 ]"));
    let shown = run("--literal 30012 -- sh solve.sh 30012").exits(1);
    shown.prints("It is also wrong on this one").prints("--literal 30012 -- sh solve.sh 30012");
}

#[test]
fn a_quoted_command_gets_the_personal_input() {
    let sandbox = sandbox(&format!("{WRONG} \"$1\""));
    sandbox.write("inputs/2021/01.txt", input());
    let ran = Ran::of(sandbox.command("diagnose 2021 1 1 --json --command").arg("sh solve.sh {}"))
        .exits(1);
    let fields =
        ["status", "text", "expected", "answer", "path"].map(|name| ran.column(name).concat());
    assert_eq!(fields, ["found", "1000\n1000", "0", "1", "inputs/2021/01-diagnosed.txt"]);
    Ran::of(sandbox.command("diagnose 2021 1 1 --command").arg("sh solve.sh < input"))
        .exits(2)
        .says("without a shell");
}

#[test]
fn a_line_that_is_named_overrides_the_search() {
    let both = format!("echo \"one: $({RIGHT})  \"; echo; echo two: 5");
    diagnose(&both, "--line -2").exits(0).prints("Part 1 is on its second last line.");
    sandbox("").run("diagnose 2021 1 --line 1 -- true").exits(2).says("which part");
}

#[test]
fn a_part_2_that_is_missing_or_repeats_part_1_is_not_passed_over() {
    let run = |print: &str| {
        sandbox(&format!("n=$({RIGHT} input.txt); {print}")).run("diagnose 2021 1 -- sh solve.sh")
    };
    run("echo $n").exits(0).prints("nothing that looks like an answer to part 2");
    run("echo $n; echo $n").exits(1).says("it prints that of part 1");
    run("echo Part 1: $n; echo Part 2: $n").exits(1).prints("part 2 is wrong on your input");
}

#[test]
fn further_says_that_its_case_is_unlike_real_ones() {
    let sandbox = sandbox(WRONG);
    sandbox.write("rising.txt", "100\n200\n300\n");
    let ran = sandbox.run("diagnose 2021 1 1 --input rising.txt --further -- sh solve.sh");
    ran.exits(1)
        .prints("is right on your input. It is wrong on this one, which the site would not give");
}

#[test]
fn what_cannot_be_judged_is_not_accused() {
    let unjudged = |ran: Ran, reason: &str| {
        assert_eq!(ran.column("status"), ["unjudged"], "{ran}");
        assert!(ran.exits(1).column("error")[0].contains(reason), "{reason}");
    };
    unjudged(
        diagnose("echo 'SyntaxError: oh' >&2; exit 1", "--json"),
        "fails on every input: SyntaxError: oh",
    );
    unjudged(diagnose(&format!("echo {ANSWER}"), "--json"), "the same answer on every input");
    unjudged(diagnose("read line; echo $$", "--json"), "differently each time");
    let sandbox = sandbox("");
    let run = |typed: &str| sandbox.run(&format!("diagnose 2021 1 1 --json -- {typed}"));
    unjudged(run("./absent"), "cannot start `./absent`");
    // It checks itself on an example, which is all that we could replace.
    sandbox.write("example.txt", "7\n8\n");
    let absolute = sandbox.path().join("input.txt");
    let checks = [
        (format!("[ $({RIGHT} example.txt) = 1 ]"), "by a relative path"),
        ("[ $(head -1 example.txt) = 7 ]".to_owned(), "fails on every input but its own"),
    ];
    for (check, reason) in checks {
        sandbox.write("solve.sh", format!("{check} && echo Part 1: $({RIGHT} {absolute:?})"));
        unjudged(run("sh solve.sh"), reason);
    }
    sandbox
        .write("input.txt", "1\n$(touch made)\n")
        .write("solve.sh", format!("{RIGHT} input.txt"));
    unjudged(run("sh solve.sh"), "does not take input.txt for an input of the puzzle");
    sandbox.run("diagnose 2021 1").exits(2).says("-- python3");
}

#[test]
fn a_crash_on_every_input_is_shown_if_it_comes_from_what_was_read() {
    let crash = "echo 'KeyError: 7' >&2; exit 1";
    let run = |script: &str| sandbox(script).run("diagnose 2021 1 --json -- sh solve.sh").exits(1);
    let shown = run(&format!("if grep -q . input.txt; then {crash}; fi"));
    assert_eq!(shown.column("status"), ["found"]);
    assert_eq!(shown.column("error"), ["KeyError: 7"]);

    // That may be a part 2 which is not written yet, unless it is asked for.
    let after_part_1 = sandbox(&format!("{RIGHT} input.txt; {crash}"));
    for (part, statuses) in [("", &["agrees", "unjudged"][..]), (" 2", &["found"])] {
        let ran = after_part_1.run(&format!("diagnose 2021 1{part} --json -- sh solve.sh"));
        assert_eq!(ran.column("status"), statuses);
    }

    let whatever_it_reads = run(&format!("cat input.txt >/dev/null; {crash}"));
    assert_eq!(whatever_it_reads.column("status"), ["unjudged", "unjudged"]);
    let misses_a_file = run("grep -q . input.txt && cat /absent/input.txt");
    assert_eq!(misses_a_file.column("status"), ["unjudged", "unjudged"]);
}

#[test]
fn a_crash_is_cut_down_even_with_no_referee() {
    let sandbox =
        sandbox("if grep -q 1300 input.txt; then echo 'KeyError: 1300' >&2; exit 1; fi; echo 5");
    let ran = sandbox.run("diagnose 2030 1 --json -- sh solve.sh").exits(1);
    let fields = ["text", "expected", "answer", "error"].map(|name| ran.column(name).concat());
    assert_eq!(fields, ["1300", "-", "-", "KeyError: 1300"]);
}

#[test]
fn a_signal_stops_a_hung_suspect_with_its_children_and_gives_the_best_case() {
    let hang = "sleep 1000 & echo $! >~/child; mv ~/child ~/hung; wait";
    let sandbox = sandbox(&format!(
        "if [ \"$(cat input.txt)\" = \"$(printf '1000\\n1000')\" ]; then {hang}; fi; {WRONG} input.txt"
    ));
    let mut command = sandbox.command("diagnose 2021 1 1 --json -- sh solve.sh");
    let child = command.stdout(std::process::Stdio::piped()).spawn().unwrap();
    let hung = sandbox.home().join("hung");
    wait_until(|| hung.exists());
    Ran::of(Command::new("sh").arg("-c").arg(format!("kill -INT {}", child.id())));
    let ran = Ran::from(child.wait_with_output().unwrap()).exits(1);
    assert_eq!(ran.column("status"), ["found"]);
    let id = std::fs::read_to_string(hung).unwrap();
    let state = || Ran::of(Command::new("ps").args(["-o", "stat=", "-p", id.trim()])).stdout;
    wait_until(|| matches!(state().trim().chars().next(), None | Some('Z')));
}

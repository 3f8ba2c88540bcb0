//! `diagnose` on Windows, which cannot run the shell scripts of `diagnose.rs`.

use tests::{Program, Sandbox};

/// For 2022 day 1. It takes the last number for the most calories.
const BATCH_FILE: &str =
    "@echo off\r\nfor /f %%n in (input.txt) do set last=%%n\r\necho Part 1: %last%\r\n";

#[test]
fn a_batch_file_is_started_as_cmd_would_start_it() {
    for typed in ["day1", r".\day1.cmd"] {
        let sandbox = Sandbox::new(Program::Aoc);
        sandbox.write("day1.cmd", BATCH_FILE);
        sandbox.write("input.txt", "5\r\n6\r\n\r\n7\r\n\r\n20\r\n\r\n9\r\n");
        let ran = sandbox.run(&format!("diagnose 2022 1 1 --json -- {typed}")).exits(1);
        assert_eq!(ran.column("status"), ["found"], "{ran}");
        assert_eq!(ran.column("path"), ["inputs/2022/01-diagnosed.txt"]);
    }
}

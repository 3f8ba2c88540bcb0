//! `aoc show` on a terminal of 40 columns and 12 lines.

use std::fs::File;
use std::io::{BufRead, BufReader, Read};
use std::process::{Child, Stdio};

use nix::pty::{Winsize, openpty};
use nix::sys::signal::{Signal, kill};
use nix::unistd::Pid;
use tests::Sandbox;

use crate::command::islands;

const SECOND_SCREEN: &str = "\x1b[?1049h";
const CURSOR_AND_FIRST_SCREEN: &str = "\x1b[?25h\x1b[?1049l";

fn start(sandbox: &Sandbox, arguments: &str, no_colour: &str) -> (Child, BufReader<File>) {
    let size = Winsize { ws_row: 12, ws_col: 40, ws_xpixel: 0, ws_ypixel: 0 };
    let terminal = openpty(&size, None).unwrap();
    // The copy, unlike the original, is not inherited by the programs that other tests start.
    let screen = terminal.slave.try_clone().unwrap();
    drop(terminal.slave);
    let mut command = sandbox.command(arguments);
    command.env("TERM", "xterm").env("NO_COLOR", no_colour).env_remove("CLICOLOR");
    let child = command.stdout(screen).stderr(Stdio::null()).spawn().unwrap();
    (child, BufReader::new(terminal.master.into()))
}

/// The exit status, and all that is still to be read.
fn finish((mut child, mut screen): (Child, BufReader<File>)) -> (Option<i32>, String) {
    let mut bytes = Vec::new();
    // Linux reports the end of a terminal's output as an error.
    _ = screen.read_to_end(&mut bytes);
    (child.wait().unwrap().code(), String::from_utf8(bytes).unwrap())
}

#[test]
fn a_picture_fits_the_width_and_the_height() {
    let sandbox = islands();
    for ([columns, rows], blocks) in [([400, 40], vec![40; 2]), ([100, 200], vec![10; 10])] {
        sandbox.write("big.txt", format!("{}\n", "9".repeat(columns)).repeat(rows));
        let (_, drawn) = finish(start(&sandbox, "show 3 --input big.txt", ""));
        assert_eq!(Vec::from_iter(drawn.lines().map(|line| line.matches('▀').count())), blocks);
    }
}

#[test]
fn an_animation_plays_each_frame_and_leaves_the_last() {
    let (status, drawn) = finish(start(&islands(), "show 3 ebb --fps 50", "1"));
    let (played, left) = drawn.split_once(CURSOR_AND_FIRST_SCREEN).unwrap();
    let land = played.split("\x1b[H").skip(1).map(|frame| frame.matches('#').count());
    assert_eq!((status, Vec::from_iter(land), left), (Some(0), vec![1, 4, 7], "####\r\n ###\r\n"));
}

#[test]
fn the_screen_comes_back_after_a_panic() {
    let (status, drawn) = finish(start(&islands(), "show 3 faulty --with fault=panic", ""));
    assert_eq!(status, Some(1));
    assert!(drawn.starts_with(SECOND_SCREEN) && drawn.ends_with(CURSOR_AND_FIRST_SCREEN));
}

#[test]
fn the_screen_comes_back_after_ctrl_c() {
    let sandbox = islands();
    let (child, mut screen) = start(&sandbox, "show 3 endless", "");
    let mut first_line = String::new();
    screen.read_line(&mut first_line).unwrap();
    kill(Pid::from_raw(child.id().cast_signed()), Signal::SIGINT).unwrap();
    let (status, drawn) = finish((child, screen));
    assert_eq!(status, Some(130));
    assert!(first_line.starts_with(SECOND_SCREEN) && drawn.ends_with(CURSOR_AND_FIRST_SCREEN));
}

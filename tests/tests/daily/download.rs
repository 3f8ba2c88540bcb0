//! `aoc download`, and the manners of every request.

use std::time::Duration;

use tests::mock::{INPUT, Reply};
use tests::pages;
use tests::user::{Background, DAY, FIRST_UNLOCK, User, run, wait_until};

const FILE: &str = "inputs/2030/01.txt";

#[test]
fn an_input_is_stored_as_served_and_fetched_once() {
    let user = User::new();
    user.run("download 2030 1").exits(0).prints("saved inputs/2030/01.txt (3 lines)");
    run(&mut user.logged_out("download 1")).exits(0).says("there already");
    assert_eq!(user.read(FILE), INPUT);
    assert_eq!(user.site.lines(), ["GET /2030/day/1/input"]);
}

#[test]
fn a_season_is_its_unlocked_days_that_are_missing() {
    let user = User::new();
    user.write("aoc.toml", "input-path = 'old/{year}_{day:02}_input.txt'")
        .write("old/2030_02_input.txt", "7");
    user.run_with("AOC_TEST_NOW", FIRST_UNLOCK + 2 * DAY + 60, "download 2030").exits(0);
    assert_eq!(user.site.lines(), ["GET /2030/day/1/input", "GET /2030/day/3/input"]);
    assert_eq!(user.run("download 2025").exits(0).stdout.lines().count(), 12);
    user.run("download 2025 13").exits(2).says("has 12 days");
}

#[test]
fn a_locked_day_is_waited_for_and_never_polled() {
    let user = User::new();
    user.run_with("AOC_TEST_NOW", FIRST_UNLOCK - 3630, "download 2030 1")
        .exits(1)
        .says("unlocks in 1:00:");
    let mut early = user.command("download 2030 1 --wait");
    early.env("AOC_TEST_NOW", (FIRST_UNLOCK - 3630).to_string());
    Background::start(early).shows("2030 day 1 unlocks in 1:00:");
    assert!(user.site.lines().is_empty());

    // The site's clock is a little behind.
    user.site.next(Reply::Whole(404, "Not yet".to_owned()));
    user.run_with("AOC_TEST_NOW", FIRST_UNLOCK - 1, "download 2030 1 --wait").exits(0);
    assert_eq!(user.read(FILE), INPUT);
}

#[test]
fn only_a_good_reply_is_stored() {
    let user = User::new();
    let whole = |status, body: &str| Reply::Whole(status, body.to_owned());
    for (reply, message) in [
        (whole(400, pages::LOG_IN), "refused the token from AOC_SESSION"),
        (whole(200, pages::LOG_IN), "refused the token from AOC_SESSION"),
        (whole(302, ""), "refused the token from AOC_SESSION"),
        (whole(403, "No"), "status 403"),
        (whole(404, "404 Not Found"), "has not unlocked yet, or does not exist"),
        (whole(429, "Slow down"), "too many requests"),
        (whole(500, "Oops"), "the site is down, or the token from AOC_SESSION is malformed"),
        (whole(503, "Oops"), "the site is down"),
        (whole(200, "<html>Pay for the hotel's network"), "is not a puzzle input"),
        (whole(200, "\n"), "is empty"),
        (Reply::CutShort, "cut short"),
        (Reply::Endless, "over the limit of 8 MB"),
    ] {
        user.site.next(reply);
        user.run("download 2030 1").exits(1).says(message);
    }
    user.site.next(Reply::Stalled);
    user.run_with("AOC_TEST_TIMEOUT", 0.5, "download 2030 1").exits(1).says("no whole reply came");
    user.run_with("AOC_BASE_URL", "http://127.0.0.1:0", "download 2030 1").exits(1).says("failed");
    assert!(!user.path(FILE).exists());
}

#[test]
fn a_kill_during_a_download_leaves_no_part_of_it() {
    let user = User::new();
    user.site.next(Reply::Stalled);
    let mut download = user.command("download 2030 1");
    download.env("AOC_TEST_GAP", "0.01");
    let download = Background::start(download);
    wait_until(|| !user.site.lines().is_empty());
    download.kill();
    assert!(!user.path(FILE).exists());
    // The lock that it held has gone with it.
    user.run_with("AOC_TEST_GAP", 0.01, "download 2030 1").exits(0);
}

#[test]
fn a_file_that_is_no_input_gives_way_but_is_kept() {
    let user = User::new();
    user.write(FILE, pages::LOG_IN).write("inputs/2030/02.txt", "\n");
    user.run("download 2030 1").exits(0).says("01.txt.old");
    user.run("download 2030 2").exits(0);
    let texts = [FILE, "inputs/2030/02.txt", "inputs/2030/01.txt.old"].map(|name| user.read(name));
    assert_eq!(texts, [INPUT, INPUT, pages::LOG_IN]);
}

#[test]
fn requests_keep_apart_across_processes() {
    let user = User::new();
    let calls = ["download 2030 1", "download 2030 2", "read 2030 3"].map(|call| {
        let mut command = user.command(call);
        command.env("AOC_TEST_GAP", "0.4");
        command
    });
    user.at_once(calls).into_iter().for_each(|ran| _ = ran.exits(0));
    let arrivals = Vec::from_iter(user.site.state().requests.iter().map(|request| request.arrival));
    assert_eq!(arrivals.len(), 3);
    assert!(arrivals.windows(2).all(|pair| pair[1] - pair[0] >= Duration::from_millis(390)));
}

#[test]
fn running_and_checking_use_no_network() {
    let user = User::new();
    for call in ["run 2030 1", "check", "list", "bench 2030 1", "record 2030 1"] {
        // A call that is refused as wrong, or that crashes, would make no request either.
        let ran = user.run(call);
        assert!(matches!(ran.status, Some(0 | 1)), "{call}\n{ran}");
    }
    assert!(user.site.lines().is_empty());
}

#[test]
fn downloads_at_once_fetch_an_input_once() {
    let user = User::new();
    // A request has just been made, so both find the input missing before either may fetch it.
    user.run_with("AOC_TEST_GAP", 0.5, "download 2030 2").exits(0);
    let calls = [(); 2].map(|()| {
        let mut command = user.command("download 2030 1");
        command.env("AOC_TEST_GAP", "0.5");
        command
    });
    user.at_once(calls).into_iter().for_each(|ran| _ = ran.exits(0));
    assert_eq!(user.site.lines(), ["GET /2030/day/2/input", "GET /2030/day/1/input"]);
}

//! `aoc leaderboard`.

use tests::mock::Reply;
use tests::user::{FIRST_UNLOCK, User};

#[test]
fn a_board_is_a_table_of_stars() {
    let expected = r"rank  score  stars  123456789012  name
   1      9      3  *..........+  clear\u{1b}[2J\nscreen
   2      2      1  .+..........  (anonymous user #1)
";
    let user = User::new();
    assert_eq!(user.run("leaderboard 7").exits(0).stdout, expected);
    assert_eq!(user.site.lines(), ["GET /2030/leaderboard/private/view/7.json"]);
}

#[test]
fn a_board_is_kept_for_fifteen_minutes() {
    let user = User::new();
    for (minutes, requests) in [(0, 1), (14, 1), (16, 2), (17, 2)] {
        user.run_with("AOC_TEST_NOW", FIRST_UNLOCK + minutes * 60, "leaderboard 7")
            .exits(0)
            .prints("*");
        assert_eq!(user.site.lines().len(), requests);
    }
}

#[test]
fn a_refusal_or_a_strange_reply_holds_for_fifteen_minutes_too() {
    let user = User::new();
    let at = |minutes: u64| {
        user.run_with("AOC_TEST_NOW", FIRST_UNLOCK + minutes * 60, "leaderboard 7 --year 2022")
    };
    user.site.next(Reply::Whole(302, String::new()));
    at(0).exits(1).says("no access to leaderboard 7 of 2022");
    at(14).exits(1).says("no access to leaderboard 7 of 2022").says("may be asked again in");
    user.site.next(Reply::Whole(200, "<html>".to_owned()));
    at(16).exits(1).says("not a leaderboard");
    at(17).exits(1).says("not a leaderboard");
    at(32).exits(0).prints("1234567890123456789012345");
    assert_eq!(user.site.lines().len(), 3);
}

#[test]
fn a_mended_login_need_not_wait() {
    let user = User::new();
    user.run_with("AOC_SESSION", "deadbeef", "leaderboard 7").exits(1);
    user.run("leaderboard 7").exits(0);
}

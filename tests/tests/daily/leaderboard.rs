//! `aoc leaderboard`.

use crate::mock::Reply;
use crate::user::{FIRST_UNLOCK, User};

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
fn a_refusal_or_a_strange_reply_is_not_kept() {
    let user = User::new();
    user.site.next(Reply::Whole(302, String::new()));
    user.run("leaderboard 7 --year 2022").exits(1).says("no access to leaderboard 7 of 2022");
    user.site.next(Reply::Whole(200, "<html>".to_owned()));
    user.run("leaderboard 7 --year 2022").exits(1).says("not a leaderboard");
    user.run("leaderboard 7 --year 2022").exits(0).prints("1234567890123456789012345");
}

//! `aoc read`.

use tests::mock::Reply;
use tests::user::{User, run};

#[test]
fn the_puzzle_is_wrapped_with_its_examples_numbered() {
    let expected = r"--- Day 1: Parcel Scales ---

Each line is the weight of one parcel, and the
sleigh must carry them all at once, so add them
up.\u{1b}[2J

[example 1]
1
3

  - No parcel weighs < 1.

  - None is lost.

[example 2]
  [&]\u{7}
";
    assert_eq!(User::new().run_with("COLUMNS", 50, "read 2030 1").exits(0).stdout, expected);
}

#[test]
fn a_page_is_fetched_afresh_until_it_has_both_answers() {
    let user = User::new();
    for stars in [0, 1, 2, 2] {
        user.site.state().stars = stars;
        assert_eq!(user.run("read 1").exits(0).stdout.contains("Part Two"), stars > 0);
    }
    user.run("read 1").prints("Your answer to part 2 was 230");
    assert_eq!(user.site.lines(), ["GET /2030/day/1"; 3]);
    assert_eq!(
        user.files.path().read_dir().unwrap().count(),
        0,
        "puzzle text is kept out of the project"
    );
    // Another account sees none of it.
    assert!(!run(&mut user.logged_out("read 1")).exits(0).says("aoc login").stdout.contains("230"));
}

#[test]
fn the_last_days_page_is_kept_once_its_second_star_is_claimed() {
    let user = User::new();
    let solved = tests::pages::puzzle(Some(&["23".to_owned()]));
    let complete =
        solved.replace("</main>", "<p>Both parts of this puzzle are complete!</p></main>");
    for page in [solved, complete] {
        user.site.next(Reply::Whole(200, page));
        user.run("read 2030 12").exits(0);
    }
    user.run("read 2030 12").exits(0).prints("Your answer to part 1 was 23");
    assert_eq!(user.site.lines(), ["GET /2030/day/12"; 2]);
}

#[test]
fn an_example_is_saved_and_never_overwritten() {
    let user = User::new();
    for _ in 0..2 {
        user.run("read 1 --save-example 1").exits(0).prints("inputs/2030/01-example.txt");
    }
    user.run("read 1 --save-example 2").exits(1).says("--name");
    user.run("read 1 --save-example 2 --name box").exits(0).says("file = \"box\"");
    assert_eq!(user.read("inputs/2030/01-example.txt"), "1\n3\n");
    assert_eq!(user.read("inputs/2030/01-box.txt"), "  [&]\x07\n");
    user.run("read 1 --save-example 0").exits(2).says("the page has 2 example blocks");
    user.run("read 1 --save-example 1 --name ../up").exits(2);
}

#[test]
fn a_page_without_a_puzzle_is_an_error() {
    let user = User::new();
    user.site.next(Reply::Whole(200, "<p>Back soon".to_owned()));
    user.run("read 1").exits(1).says("holds no puzzle");
    user.run("read 2030 20").exits(1).says("unlocks in");
    assert_eq!(user.site.lines().len(), 1);
}

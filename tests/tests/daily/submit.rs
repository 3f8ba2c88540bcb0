//! `aoc submit`: what is sent, and every verdict.

use std::time::Duration;

use tests::mock::{INPUT, Reply, TOKEN};
use tests::pages;
use tests::user::{Background, User, run, wait_until};

const GUESSES: &str = "inputs/guesses.jsonl";
const ANSWERS: &str = "inputs/answers.toml";

#[test]
fn the_personal_inputs_answer_is_sent_once_and_recorded() {
    let user = User::with_input();
    user.write("data/2030/01.txt", "6");
    user.run("submit 1 1").exits(0).prints("2030 day 1 part 1: 23 is right");
    user.run("submit 1 1").exits(0).prints("was accepted before");
    user.run("submit 1 1 24").exits(1).says("the site accepted 23, not 24");
    user.run("submit 2030 1 2").exits(0);
    assert_eq!(user.site.lines(), ["POST /2030/day/1/answer"; 2]);
    assert_eq!(user.read(ANSWERS), "[2030.01]\npart1 = \"23\"\npart2 = \"230\"\n");
    assert_eq!(user.run("run 1 --json").column("status"), ["right"; 2]);
}

#[test]
fn a_stock_input_or_an_example_is_never_submitted() {
    let user = User::new();
    user.write("data/2030/01.txt", "6").write("data/2030/01-example.txt", "1\n3");
    user.run("submit 1 1").exits(1).says("inputs/2030/01.txt is missing");
    user.write("inputs/2030/01.txt", "6\r\n")
        .run("submit 1 1")
        .exits(1)
        .says("copy of data/2030/01.txt");
    user.write("inputs/2030/01.txt", "1\n3").run("submit 1 1").exits(1).says("01-example.txt");
    assert!(user.site.lines().is_empty());
}

#[test]
fn a_failing_example_or_solver_sends_nothing() {
    let user = User::with_input();
    user.write("inputs/2030/01-example.txt", "2").write("inputs/2030/02.txt", "panic");
    user.run("submit 1 2 --force").exits(1).prints("(expected 8)").says("fails an example");
    user.run("submit 2 1").exits(1).says("the sleigh is upside down");
    for call in ["submit 1", "submit 2030 1", "submit 1 3", "submit 1 1 2 3", "submit 2030 9 1"] {
        user.run(call).exits(2);
    }
    assert!(user.site.lines().is_empty());
}

#[test]
fn hopeless_answers_are_refused_unless_forced() {
    let user = User::with_input();
    user.write("inputs/2030/02.txt", "draw");
    user.run("submit 1 1 50").exits(1).prints("50 is wrong: too high");
    user.run("submit 1 1 -4").exits(1).prints("-4 is wrong: too low").says("above -4 and below 50");
    user.run("submit 1 1 sled").exits(1).prints("sled is wrong");
    for (call, reason) in [
        ("submit 1 1 sled", "it was sent already, and was wrong"),
        ("submit 1 1 50", "it was sent already, and was too high"),
        ("submit 1 1 51", "50 was too high"),
        ("submit 1 1 -5", "-4 was too low"),
        ("submit 1 1 10", "it is an example's answer"),
        ("submit 2 1", "it has several lines"),
    ] {
        user.run(call).exits(1).says(reason);
    }
    run(user.command("submit 1 1").arg(" ")).exits(1).says("it is empty");
    user.run("submit 1 1 51 --force").exits(1).prints("too high");
    assert_eq!(user.site.answers(), ["50", "-4", "sled", "51"]);
    assert!(!user.path(ANSWERS).exists());
}

#[test]
fn another_accounts_answer_is_wrong() {
    let user = User::with_input();
    user.site
        .next_verdict(&format!("{} Yet it's the right answer for someone else.", pages::TOO_LOW));
    user.run("submit 1 1").exits(1).prints("wrong: too low").says("someone else's input");
    user.run("record 1 1").exits(1).says("was too low");
}

#[test]
fn the_wait_after_a_wrong_answer_holds_for_the_next_command() {
    let user = User::with_input();
    user.site.next_verdict(&format!("{} Please wait 5 minutes before trying again.", pages::WRONG));
    user.run("submit 1 1 7").exits(1).says("next answer in 5:00");
    Background::start(user.command("submit 1 1")).shows("; waiting");
    assert_eq!(user.site.answers(), ["7"]);
    user.run_with("AOC_TEST_NOW", tests::user::FIRST_UNLOCK * 2, "submit 1 1").exits(0);
}

#[test]
fn an_answer_that_came_too_soon_is_sent_again_after_the_wait() {
    let user = User::with_input();
    user.site.next_verdict("You gave an answer too recently. You have 1s left to wait.");
    user.run("submit 1 1").exits(0).says("; waiting").prints("is right");
    let state = user.site.state();
    assert!(state.requests[1].arrival - state.requests[0].arrival >= Duration::from_secs(1));
}

#[test]
fn the_page_tells_a_solved_part_from_a_locked_one() {
    let user = User::with_input();
    user.run("submit 1 2").exits(1).says("solve part 1 first");
    user.site.state().stars = 2;
    user.run("submit 1 1 24").exits(1).says("the site accepted 23, not 24");
    user.run("submit 1 2").exits(0).prints("was accepted before");
    assert_eq!(user.read(ANSWERS), "[2030.01]\npart2 = \"230\"\n");
}

#[test]
fn the_last_star_is_claimed_with_zero() {
    let user = User::new();
    user.site.next_verdict("You've finished every puzzle of the mock.");
    user.run("submit 2024 25 2").exits(0).prints("the last star is yours");
    assert_eq!(user.site.state().requests[0].form["level"], "2");
    assert_eq!(user.site.answers(), ["0"]);
    assert!(!user.path(ANSWERS).exists());
}

#[test]
fn an_unknown_reply_is_shown_and_a_failure_costs_no_guess() {
    let user = User::with_input();
    user.site.next_verdict("The reindeer\x1b[2J are thinking.");
    user.run("submit 1 1").exits(1).says("are thinking.");
    for status in [302, 404, 429] {
        user.site.next(Reply::Whole(status, String::new()));
        user.run("submit 1 1").exits(1);
    }
    user.run_with("AOC_BASE_URL", "http://127.0.0.1:0", "submit 1 1").exits(1);
    assert!(!user.path(GUESSES).exists() && !user.path(ANSWERS).exists());
    user.run("submit 1 1").exits(0);
}

#[test]
fn a_post_whose_reply_is_lost_is_not_repeated() {
    for reply in [Reply::CutShort, Reply::Stalled, Reply::Endless, Reply::Whole(500, String::new())]
    {
        let user = User::with_input();
        user.site.next(reply);
        user.run_with("AOC_TEST_TIMEOUT", 2, "submit 1 1")
            .exits(1)
            .says("Reading the puzzle's page");
        user.run("submit 1 1").exits(1).says("it may have been sent already");
        assert_eq!(user.site.answers(), ["23"]);
    }
    let user = User::with_input();
    user.site.state().stars = 1;
    user.site.next(Reply::CutShort);
    user.run("submit 1 1").exits(0).prints("23 is right").prints("recorded");
}

#[test]
fn a_kill_during_the_post_loses_no_guess() {
    let user = User::with_input();
    user.site.next(Reply::Stalled);
    let submit = Background::start(user.command("submit 1 1"));
    wait_until(|| !user.site.answers().is_empty());
    submit.kill();
    assert!(user.read(GUESSES).contains(r#""answer":"23","verdict":"unknown""#));
    user.site.state().stars = 1;
    user.run("submit 1 1").exits(0).prints("recorded");
    assert_eq!(user.site.answers(), ["23"]);
}

#[test]
fn commands_at_once_send_each_guess_once_and_lose_none() {
    let user = User::with_input();
    let words = ["a", "b", "c", "d"];
    user.at_once(words.repeat(2).iter().map(|word| user.command(&format!("submit 1 1 {word}"))));
    let mut sent = user.site.answers();
    sent.sort();
    assert_eq!(sent, words);
    assert_eq!(user.read(GUESSES).matches(r#""verdict":"wrong""#).count(), 4);
}

#[test]
fn an_awkward_answer_survives_the_form_and_the_toml() {
    let (user, answer) = (User::with_input(), r#"a "b" & 'c'=\d+%41 é"#);
    user.site.state().solutions[0] = answer.to_owned();
    run(user.command("submit 1 1").arg(answer)).exits(0);
    assert_eq!(user.run("run 1 1 --json").column("expected"), [answer]);
    run(user.command("submit 1 1").arg(answer)).exits(0).prints("accepted before");
}

#[test]
fn the_guesses_keep_what_a_later_version_wrote_and_a_damaged_line_is_pointed_at() {
    let user = User::with_input();
    let later =
        r#"{"year":2030,"day":1,"part":1,"answer":"30","verdict":"too-high","mood":"hopeful"}"#;
    user.write(GUESSES, &format!("{later}\r\n{{oops"))
        .run("submit 1 1")
        .exits(1)
        .says("guesses.jsonl:2:1");
    user.write(GUESSES, later).run("submit 1 1 31").exits(1).says("30 was too high");
    user.run("submit 1 1").exits(0);
    assert!(user.read(GUESSES).starts_with(later));
    assert_eq!(user.read("inputs/2030/01.txt"), INPUT);
}

#[test]
fn an_answer_that_a_dead_or_cut_off_token_lost_can_be_sent_once_the_login_is_mended() {
    let (user, cut_off) = (User::with_input(), &TOKEN[..12]);
    let dead = user.run_with("AOC_SESSION", "deadbeef", "submit 1 1").exits(1);
    dead.says("refused the token from AOC_SESSION").says("aoc login");
    assert!(!user.path(GUESSES).exists());

    for _ in 0..2 {
        user.site.next(Reply::Whole(500, String::new()));
    }
    let unsure = user.run_with("AOC_SESSION", cut_off, "submit 1 1").exits(1);
    unsure.says("may have been sent").says("aoc login");
    assert!(!user.read(GUESSES).contains(cut_off));
    user.run("submit 1 1").exits(0).prints("23 is right");
    let post = "POST /2030/day/1/answer";
    assert_eq!(user.site.lines(), [post, post, "GET /2030/day/1", post]);
}

#[test]
fn the_first_parts_answer_is_held_back_for_the_second_however_it_became_known() {
    for call in ["submit 1 1 23", "record 1 1", "read 1"] {
        let user = User::with_input();
        user.site.state().stars = 1;
        user.run(call).exits(0);
        let requests = user.site.lines().len();
        user.run("submit 1 2 23").exits(1).says("it is part 1's answer");
        assert_eq!(user.site.lines().len(), requests);
        user.run("submit 1 2 23 --force").exits(1).prints("too low");
    }
}

#[test]
fn diagnose_is_named_only_where_it_has_a_second_solver() {
    let user = User::with_input();
    user.run("submit 1 1 7").exits(1).says("`aoc diagnose 2030 1 1`");
    let alone = user.run("submit 2029 1 1 7").exits(1).prints("too low");
    assert!(!alone.stderr.contains("diagnose"), "{alone}");
}

#[test]
fn a_number_as_a_program_prints_it_is_not_sent() {
    let user = User::with_input();
    for answer in ["40.0", "Some(40)", "4,000"] {
        user.run(&format!("submit 1 1 {answer}")).exits(1).says("was not sent").says("mean 40");
    }
    assert!(user.site.lines().is_empty());
    user.run("submit 1 1 40.0 --force").exits(1).prints("40.0 is wrong");
    assert_eq!(user.site.answers(), ["40.0"]);
}

//! The rules of the search, on a puzzle of our own: add up the numbers, which stand one on a line.

use std::time::Duration;

use super::clock::Clock;
use super::input::Input;
use super::look::Doubt;
use super::promises::Promise;
use super::referee::{Referee, Ruling};
use super::reply::Reply;
use super::structure::Structure;
use super::supply::Supply;
use super::trials::{Suspect, Trials};
use super::verdict::{Diagnosis, Note, OnInput, judge};
use crate::runner::stress::Trial;
use crate::{Result, Rng};

/// Is late on a text of more lines than this.
struct Adder(usize);

impl Referee for Adder {
    fn rule(&mut self, _: &str, text: &str, _: Duration, _: &Clock) -> Ruling {
        match text.lines().map(str::parse::<u64>).sum::<Result<u64, _>>() {
            _ if text.lines().count() > self.0 => Ruling::Late,
            Ok(sum) => Ruling::Valid(Some(sum.to_string())),
            Err(error) => Ruling::Refused(error.to_string()),
        }
    }
}

impl<F: FnMut(&str) -> Reply> Suspect for F {
    fn ask(&mut self, file: &str, _: &dyn Fn() -> bool) -> Result<Reply> {
        Ok(self(file))
    }
}

/// Like real inputs, these have only even numbers.
fn generated(seed: u64, lines: usize) -> String {
    let mut rng = Rng::new(seed);
    String::from_iter((0..lines).map(|_| format!("{}\n", 2 * rng.range(5..500))))
}

/// Some of its small inputs have a 13, which the puzzle allows.
fn supply() -> Supply<'static> {
    let generate = |Trial { seed, scale }| {
        let odd = if scale < 0.01 && seed % 20 == 0 { "13\n" } else { "" };
        Some(generated(seed, 1 + (200.0 * scale) as usize) + odd)
    };
    Supply { generator: Some(Box::new(generate)), is_ours: true, ..Supply::default() }
}

fn diagnose_with(
    referee: Adder,
    supply: &Supply,
    suspect: impl FnMut(&str) -> Reply,
    file: &str,
    goes_further: bool,
) -> Result<Diagnosis> {
    let clock = Clock::start(Duration::from_secs(600), &|| false, &|_, _| {});
    let mut trials = Trials::new(Box::new(suspect), Some(Box::new(referee)), supply, &clock);
    judge(&mut trials, Input::of("the input".to_owned(), file.as_bytes())?.as_ref(), goes_further)
}

fn diagnose(
    suspect: impl FnMut(&str) -> Reply,
    file: &str,
    goes_further: bool,
) -> Result<Diagnosis> {
    diagnose_with(Adder(usize::MAX), &supply(), suspect, file, goes_further)
}

/// A suspect that adds up `term` of each number.
fn adding(term: fn(u64) -> u64) -> impl Fn(&str) -> Reply {
    move |file| {
        Reply::Answer(file.lines().map(|line| term(line.parse().unwrap())).sum::<u64>().to_string())
    }
}

fn case(diagnosis: &Diagnosis) -> Option<&str> {
    diagnosis.case.as_ref().map(|case| case.text.as_str())
}

#[test]
fn a_mistake_is_shown_on_a_piece_of_the_input_or_of_ours() {
    for (file, on_input) in [(generated(1, 40), OnInput::Wrong), (String::new(), OnInput::NoInput)]
    {
        let diagnosis = diagnose(adding(|number| number % 256), &file, false).unwrap();
        let case = case(&diagnosis).unwrap();
        assert!(case.len() < 70 && case.lines().any(|line| line.parse::<u64>().unwrap() >= 256));
        assert_eq!(diagnosis.on_input, on_input);
    }
}

#[test]
fn only_further_goes_beyond_real_inputs() {
    for file in [generated(1, 40), String::new()] {
        let counts_on_even = || adding(|number| if number == 13 { 12 } else { number });
        assert!(diagnose(counts_on_even(), &file, false).unwrap().agrees());
        let further = diagnose(counts_on_even(), &file, true).unwrap();
        assert!(further.went_further && case(&further).unwrap().contains("13"));
    }
}

#[test]
fn our_inputs_count_only_if_the_suspect_is_wrong_on_all_and_can_read_them() {
    let counts_on_the_end = |file: &str| match file.trim_end().ends_with(['0', '2', '4', '6']) {
        true => adding(|number| number)(file),
        false => Reply::Answer("7".to_owned()),
    };
    let counts_on_a_layout = |_: &str| Reply::failure("no heading".to_owned(), "", None);
    let check = |suspect: &dyn Fn(&str) -> Reply, doubt: Doubt| {
        assert_eq!(diagnose(suspect, "", false).err().unwrap().to_string(), doubt.reason());
        let further = diagnose(suspect, "", true).unwrap();
        assert!(further.went_further && further.case.is_some());
    };
    check(&counts_on_the_end, Doubt::SometimesRight);
    check(&counts_on_a_layout, Doubt::NeverRight);
}

#[test]
fn a_suspect_that_is_too_slow_for_the_input_is_held_to_the_same_rule_on_smaller_ones() {
    let slow = |term: fn(u64) -> u64| {
        move |file: &str| if file.lines().count() > 100 { Reply::Late } else { adding(term)(file) }
    };
    let file = generated(1, 200);
    let shown = diagnose(slow(|number| number % 256), &file, false).unwrap();
    assert!(shown.on_input == OnInput::Unknown && shown.case.is_some());
    assert!(diagnose(slow(|number| number - number % 2), &file, false).is_err());
}

#[test]
fn further_keeps_what_the_statement_promises() {
    let promise = Promise { is_kept_by: |text, _| text.contains('\n'), is_needed: false };
    let structure = Structure { promise: Some(promise), ..Structure::default() };
    let supply = Supply { structure, ..supply() };
    let suspect = adding(|number| if number == 13 { 12 } else { number });
    let shown = diagnose_with(Adder(usize::MAX), &supply, suspect, &generated(1, 40), true);
    assert_eq!(case(&shown.unwrap()).unwrap().lines().count(), 2);
}

#[test]
fn a_search_that_gains_nothing_ends_by_itself() {
    let file = generated(1, 60);
    let mut tries = 0;
    let wrong_only_there = |other: &str| {
        tries += 1;
        if other == file { Reply::Answer("1".to_owned()) } else { adding(|number| number)(other) }
    };
    assert!(diagnose(wrong_only_there, &file, false).unwrap().case.is_none());
    assert!(tries < 2000, "{tries}");
}

#[test]
fn another_mistake_is_shown_if_no_small_input_has_the_same_crash() {
    let file = generated(1, 60);
    let suspect = |other: &str| match other == file {
        true => Reply::failure("overflow".to_owned(), "", None),
        false => adding(|number| number % 512)(other),
    };
    let case = diagnose(suspect, &file, false).unwrap().case.unwrap();
    assert!(case.reply.answer().is_some() && case.text.len() < 70, "{}", case.text);
}

#[test]
fn an_input_of_ours_that_repeats_what_the_stock_input_never_does_is_not_used() {
    let supply = Supply {
        generator: Some(Box::new(|trial| Some(generated(trial.seed, 3).repeat(2)))),
        stock: Some("10\n20\n30".to_owned()),
        ..supply()
    };
    let counts_each_once = |file: &str| {
        let lines = std::collections::BTreeSet::from_iter(file.lines());
        adding(|number| number)(&Vec::from_iter(lines).join("\n"))
    };
    assert!(
        diagnose_with(Adder(usize::MAX), &supply, counts_each_once, "", false).unwrap().agrees()
    );
}

#[test]
fn an_input_with_a_hidden_plan_is_not_cut() {
    let supply = Supply {
        structure: Structure { has_hidden_plan: true, ..Structure::default() },
        ..supply()
    };
    let suspect = adding(|number| {
        assert!(number % 2 == 0);
        number % 256
    });
    let diagnosis =
        diagnose_with(Adder(usize::MAX), &supply, suspect, &generated(1, 40), false).unwrap();
    assert!(supply.small().any(|text| Some(text.as_str()) == case(&diagnosis)));
}

/// As for a day whose input is a program.
fn diagnose_program(
    suspect: impl FnMut(&str) -> Reply,
    file: &str,
    goes_further: bool,
) -> Result<Diagnosis> {
    let structure = Structure {
        has_hidden_plan: true,
        is_program: true,
        has_fixed_layout: true,
        ..Structure::default()
    };
    diagnose_with(Adder(usize::MAX), &Supply { structure, ..supply() }, suspect, file, goes_further)
}

#[test]
fn a_suspect_that_counts_on_the_real_layout_is_accused_only_under_further() {
    // Here every real input is 7 and one other number.
    let lifting = |first: u64| {
        move |file: &str| {
            let last: u64 = file.lines().last().unwrap().parse().unwrap();
            Reply::Answer((first + last).to_string())
        }
    };
    assert!(diagnose_program(lifting(7), "7\n500\n", false).unwrap().agrees());
    assert!(diagnose_program(lifting(7), "", false).is_err());
    let further = diagnose_program(lifting(7), "", true).unwrap();
    assert!(further.went_further && further.case.is_some());

    let wrong = diagnose_program(lifting(9), "7\n500\n", false).unwrap();
    assert_eq!((case(&wrong), &wrong.on_input), (None, &OnInput::Wrong));
    assert_eq!(wrong.notes, [Note::NeedsRealLayout]);
    assert!(diagnose_program(adding(|number| number), "", false).unwrap().agrees());
}

#[test]
fn a_program_is_never_cut() {
    let shown = diagnose_program(adding(|number| number % 512), "7\n600\n", false).unwrap();
    assert!(supply().small().any(|text| Some(text.as_str()) == case(&shown)));
    let counts_on_even = adding(|number| if number == 13 { 12 } else { number });
    let further = diagnose_program(counts_on_even, "7\n600\n", true).unwrap();
    assert!(supply().small().any(|text| text.ends_with("13") && Some(&*text) == case(&further)));
}

#[test]
fn a_suspect_that_only_assumes_a_size_is_not_accused() {
    let lost_unless_whole = |whole: Reply| {
        move |file: &str| {
            if file.lines().count() == 40 { whole.clone() } else { Reply::Answer("0".to_owned()) }
        }
    };
    let file = generated(1, 40);
    assert!(
        diagnose(lost_unless_whole(adding(|number| number)(&file)), &file, true).unwrap().agrees()
    );
    assert!(diagnose(lost_unless_whole(Reply::Late), &file, false).is_err());
}

#[test]
fn a_variant_that_is_too_slow_for_the_input_judges_small_ones() {
    let suspect = adding(|number| number % 256);
    let supply = Supply { is_ours: false, ..supply() };
    let diagnosis = diagnose_with(Adder(1), &supply, suspect, &generated(1, 40), false).unwrap();
    assert!(diagnosis.on_input == OnInput::Unknown && diagnosis.case.is_some());
}

#[test]
fn the_line_end_counts_if_the_site_has_it_and_the_user_too() {
    let needs = |ends_line: bool| {
        move |file: &str| match file.ends_with('\n') == ends_line && !file.contains('\r') {
            true => adding(|number| number)(file),
            false => Reply::failure("no number".to_owned(), "", None),
        }
    };
    let file = generated(1, 10);
    let shown = diagnose(needs(false), &file, false).unwrap();
    assert!(shown.case.is_some() && shown.notes == [Note::TripsOverLineEnd]);
    assert!(diagnose(needs(false), file.trim_end(), false).unwrap().agrees());
    assert!(diagnose(needs(false), "", false).unwrap().agrees());
    for saved in [file.trim_end(), &file.replace('\n', "\r\n")] {
        let excused = diagnose(needs(true), saved, false).unwrap();
        assert!(excused.agrees() && excused.notes == [Note::SavedDifferently]);
    }
}

#[test]
fn a_case_never_has_the_answer_of_the_input() {
    let file = "10\n20\n30\n40\n";
    let suspect = |file: &str| match adding(|number| number)(file) {
        Reply::Answer(sum) if sum == "100" => Reply::Answer("99".to_owned()),
        reply => reply,
    };
    let diagnosis = diagnose(suspect, file, false).unwrap();
    assert_eq!((case(&diagnosis), &diagnosis.on_input), (None, &OnInput::Wrong));
}

#[test]
fn a_suspect_that_does_not_repeat_itself_is_not_judged() {
    let mut runs = 0;
    let suspect = |_: &str| {
        runs += 1;
        Reply::Answer(runs.to_string())
    };
    assert!(diagnose(suspect, &generated(1, 10), false).is_err());
}

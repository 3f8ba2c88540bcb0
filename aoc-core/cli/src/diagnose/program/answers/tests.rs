use std::process::ExitStatus;
use std::time::Duration;

use super::*;
use crate::process::Output;

/// The answers of parts 1 and 2 for each text. The user's input comes first.
const ANSWERS: [(u64, u64); 4] = [(55_407, 981_234), (31, 207), (12, 45), (140, 2_310)];

/// How many lines the text with this answer to part 1 has. That is about the answer to part 2.
fn lines(one: u64) -> usize {
    15 * one as usize
}

/// What is read from the run on the user's input, for each part. `print` gets the right answers.
fn read(meant: Option<u8>, print: impl Fn(u64, u64) -> String) -> [String; 2] {
    let samples = ANSWERS.map(|(one, two)| Sample {
        file: "\n".repeat(lines(one)),
        answers: [one, two].map(|answer| Some(answer.to_string())),
        output: Output {
            status: Some(ExitStatus::default()),
            stdout: print(one, two),
            stderr: String::new(),
        },
        time: Duration::ZERO,
    });
    find(&samples, meant).map(|finding| match finding {
        Finding::Certain(place) | Finding::Likely(place) | Finding::Guessed(place) => {
            place.reply(&samples[0].output).answer().unwrap().to_owned()
        }
        other => format!("{other:?}"),
    })
}

fn trace(label: &str, last: u64) -> String {
    String::from_iter((last - last % 23..=last).map(|total| format!("{label}{total}\n")))
}

#[test]
fn right_answers_are_found_however_they_are_printed() {
    let grouped = |number: u64| match number {
        ..1000 => number.to_string(),
        _ => format!("{},{:03}", number / 1000, number % 1000),
    };
    let styles: [&dyn Fn(u64, u64) -> String; 12] = [
        &|one, two| format!("{one}\n{two}\n0:00:0{}.25", one % 7),
        &|one, two| format!("Part1={one} Part2={two}"),
        &|one, two| format!("({one}, {two})"),
        &|one, two| format!("({one},{two})"),
        &|one, two| format!("{} and {}", grouped(one), grouped(two)),
        &|one, two| format!("[{}ms] {one} (3 ms)\n[{}µs] {two} (4 ms)", one % 9, two % 9),
        &|one, two| format!("Part 1: 142\nPart 1: {one}\nPart 2: 281\nPart 2: {two}"),
        &|one, two| format!("--- Part 1 ---\nAnswer: {one}.0\n--- Part 2 ---\nAnswer: \"{two}\""),
        &|one, two| format!("{}{one}\n{two}", trace("", one + 50)),
        &|one, two| format!("{two} stars\n{}in {one} steps, of {}", trace("at ", two), one * 3),
        &|one, two| format!("Part 1: {two}\nPart 1: {one}"),
        &|one, two| format!("{one}\n{} {two}", "ab ".repeat(one as usize % 5)),
    ];
    for style in styles {
        assert_eq!(read(None, style), ["55407", "981234"], "{}", style(31, 207));
    }
}

#[test]
fn an_answer_that_is_never_right_is_found_by_its_label_or_its_order() {
    assert_eq!(
        read(None, |one, two| format!("p2 {}\np1 {}", 9 * two, 9 * one)),
        ["498663", "8831106"]
    );
    for gap in ["", " "] {
        let one_line = |one, two| format!("Part{gap}1={one} Part{gap}2={}", 9 * two);
        assert_eq!(read(None, one_line), ["55407", "8831106"]);
    }
    assert_eq!(read(None, |one, two| format!("{}\n{}", one + 1, two + 1)), ["55408", "981235"]);
    assert_eq!(read(Some(2), |one, two| format!("{one}\n{}", 9 * two)), ["55407", "8831106"]);
    assert_eq!(read(None, |_, two| format!("{}", two + 1)), ["Absent", "981235"]);
    let once_part_2 = |one, two| format!("Part 1: {}", if one == 31 { two } else { one + 1 });
    assert_eq!(read(None, once_part_2)[0], "55408");
    assert_eq!(read(Some(1), |one, _| format!("{}", 900 * one)), ["49866300", "Absent"]);
}

#[test]
fn a_program_that_is_never_right_is_held_to_what_it_ends_with() {
    assert_eq!(read(None, |one, _| format!("{}", one / 3)), ["18469", "Absent"]);
    assert_eq!(read(None, |_, two| format!("{}", two * 9)), ["Absent", "8831106"]);
    assert_eq!(read(None, |one, _| format!("seen {}\nSum: 0", one * 5)), ["0", "Absent"]);
    assert_eq!(read(None, |one, _| format!("{}0", trace("at ", 5 * one))), ["0", "Absent"]);
}

#[test]
fn an_answer_whose_label_changes_with_the_input_is_found_by_its_line() {
    let name = |one| if one % 2 == 1 { "Dash" } else { "Dot" };
    let print = |one, two| format!("{} flew {one} km\n{} won {two} points", name(one), name(two));
    assert_eq!(read(None, print), ["55407", "981234"]);
}

#[test]
fn one_value_answers_one_part() {
    let part_2_by_chance =
        |one, two| format!("{}", if one == 31 { two } else { one + one / 55_407 });
    assert_eq!(read(None, part_2_by_chance), ["55408", "Absent"]);
}

#[test]
fn a_part_2_that_equals_part_1_only_on_small_texts_is_judged() {
    let print = |one, two| format!("{one}\n{}", if one < 1000 { one } else { two - 1 });
    assert_eq!(read(None, print), ["55407", "981233"]);
}

#[test]
fn a_part_2_that_prints_the_answer_to_part_1_is_not_passed_over() {
    assert_eq!(read(None, |one, _| format!("Part 1: {one}\nPart 2: {one}")), ["55407", "55407"]);
    assert_eq!(read(None, |one, _| format!("{one}\n{one}")), ["55407", "RepeatsPart1"]);
    assert_eq!(read(None, |one, _| format!("({one}, {one})")), ["55407", "RepeatsPart1"]);
    assert_eq!(read(Some(2), |one, _| format!("{one}")), ["55407", "RepeatsPart1"]);
    assert_eq!(read(None, |one, _| format!("sum {one}\nAnswer: {one}")), ["55407", "Absent"]);
}

#[test]
fn a_right_answer_in_a_trace_clears_nobody() {
    let print = |one, _| format!("{}Answer: {}", trace("so far ", one), one + 1);
    assert_eq!(read(None, print)[0], "55408");
}

#[test]
fn a_step_on_the_way_to_part_2_is_not_part_1() {
    let print = |one, two| format!("without z: {}\nshortest: {two}", one - one / 100);
    assert_eq!(read(None, print), ["Absent", "981234"]);
    assert_eq!(read(Some(1), print)[0], "54853");
    let wrong_part_1 = |one, two| format!("Safe ones: {}\nSafe at last: {two}", 3 * one);
    assert_eq!(read(None, wrong_part_1), ["Unclear", "981234"]);
}

#[test]
fn a_count_on_the_way_to_part_1_is_not_part_2() {
    let print =
        |one, two| format!("bricks: {}\nans1: {one}", if one == 31 { two } else { two + 1 });
    assert_eq!(read(None, print), ["55407", "Absent"]);
}

#[test]
fn the_last_value_of_a_run_that_was_stopped_is_no_answer() {
    let samples = ANSWERS.map(|(one, _)| Sample {
        file: one.to_string(),
        answers: [Some(one.to_string()), None],
        output: Output {
            status: None,
            stdout: format!("lines: {}", one + 1),
            stderr: String::new(),
        },
        time: Duration::ZERO,
    });
    assert_eq!(find(&samples, Some(1))[0], Finding::Absent);
}

#[test]
fn what_is_no_answer_is_not_taken_for_one() {
    assert_eq!(read(None, |one, two| format!("{} {}", one / 4, two / 99)), ["Absent", "Absent"]);
    let spaced =
        |number: u64| Vec::from_iter(number.to_string().chars().map(String::from)).join("_");
    let unreadable = |one, two| format!("Sum {}\n{}", one / 9, spaced(two));
    assert_eq!(read(None, unreadable), ["Absent", "Unclear"]);
    assert_eq!(read(None, |one, _| format!("{one}\nseen {}", 3 * one)), ["55407", "Absent"]);
    assert_eq!(read(None, |one, two| format!("{}\n{two}", one + 1)), ["Unclear", "981234"]);
    assert_eq!(
        read(None, |one, _| format!("Part 1: {one}\nPart 2: 981234")),
        ["55407", "Constant"]
    );
    assert_eq!(read(None, |one, _| format!("Part 1: {one}\nPart 2: 0")), ["55407", "Constant"]);
    assert_eq!(read(Some(1), |one, two| format!("{one}\n{}", two + 1)), ["55407", "Absent"]);
    assert_eq!(read(None, |one, two| format!("{one}\n{}", 9 * two)), ["55407", "Unclear"]);
    assert_eq!(read(None, |one, two| format!("good {one}\nbad {}", two + 1)), ["55407", "Unclear"]);
    assert_eq!(read(None, |one, two| format!("p1 {one}\n{}", two + 1)), ["55407", "Unclear"]);
    assert_eq!(read(None, |one, two| format!("p1 {one}\nbad {}", two + 1)), ["55407", "Absent"]);
    assert_eq!(read(None, |one, _| format!("{one}\n{}", lines(one))), ["55407", "Absent"]);
}

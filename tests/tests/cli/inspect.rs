//! `inspect`.

use tests::{Program, Ran, Sandbox};

fn inspect(call: &str, file: &str, text: &str) -> Ran {
    let sandbox = Sandbox::new(Program::Sample);
    Ran::of(sandbox.write(file, text).command(&format!("inspect {call}")).env("COLUMNS", "30"))
}

#[test]
fn raw_lines_and_parsed_records_are_shown_with_their_counts() {
    let expected = "\
inputs/2030/01.txt: 4 lines, 2 sections, up to 3 wide; 3 numbers from 7 to 200
  1 | 007
  2 | 200
    | ... and 2 more

parsed: 3 records in a Vec<u8>
  1 | 7
  2 | 200
    | ... and 1 more
";
    assert_eq!(
        inspect("2030 1 --lines 2", "inputs/2030/01.txt", "007\n200\n\n31\n").exits(0).stdout,
        expected
    );
}

#[test]
fn an_example_may_be_the_text_in_an_attribute() {
    let ran = inspect("2030 1 --example", "inputs/2030/01.txt", "7").exits(0);
    ran.prints("part 1 example 1: 2 lines").prints("  2 | 5");
}

#[test]
fn a_parse_error_is_shown_in_place() {
    inspect("1", "inputs/2030/01.txt", "7\n300")
        .exits(1)
        .prints("2 | 300")
        .says("inputs/2030/01.txt:2:1");
}

#[test]
fn long_lines_are_cut_and_odd_characters_spelt_out() {
    let ran = inspect("2030 2", "inputs/2030/02.txt", &format!("a\u{a0}\x1b\n{}", "b".repeat(500)))
        .exits(0);
    ran.prints("  1 | a\\u{a0}\\u{1b}\n").prints(&format!("  2 | {}...\n", "b".repeat(21)));
}

#[test]
fn a_type_without_debug_gets_a_hint() {
    inspect("2029 2", "inputs/2029/02.txt", "5")
        .exits(0)
        .prints("parsed: Opaque")
        .says("#[derive(Debug)]");
}

#[test]
fn a_suggestion_needs_no_registered_day() {
    let text = "up 3 m\ndown 14 m";
    let pattern = "lines(\"{:word} {:i64} m\")\n";
    assert_eq!(inspect("2031 9 --suggest", "inputs/2031/09.txt", text).exits(0).stdout, pattern);
    assert_eq!(inspect("--suggest --input any.txt", "any.txt", text).exits(0).stdout, pattern);
    inspect("2031 9", "inputs/2031/09.txt", text)
        .exits(0)
        .prints("let parsed: Vec<(&str, i64)> = parse!(text, lines(");
}

#[test]
fn no_structure_is_said() {
    let unbalanced: Vec<String> = (1..30)
        .map(|depth| format!("{}{depth}{}", "(2+".repeat(depth), ")".repeat(depth % 7)))
        .collect();
    let ran = inspect("--suggest --input any.txt", "any.txt", &unbalanced.join("\n"))
        .exits(0)
        .says("no structure");
    assert_eq!(ran.stdout, "lines(any)\n");
}

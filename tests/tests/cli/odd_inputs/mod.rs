//! Our solvers on inputs that are extreme, ambiguous or without an answer.

mod days_01_to_10;
mod days_11_to_19;
mod days_20_to_25;
mod other_years;

use tests::{Program, Sandbox};

/// What one part must make of an input: its answer, or words from its error.
type Expected<'a> = Result<&'a str, &'a str>;

/// Checks each of the parts `which`, such as "2022 5" or "2022 9 1 --with knots=0", on `text`.
#[track_caller]
fn gives<const PARTS: usize>(which: &str, text: &str, parts: [Expected; PARTS]) {
    let outcomes = Sandbox::new(Program::Aoc).solve(which, text);
    assert_eq!(outcomes.len(), PARTS);
    for (outcome, expected) in outcomes.iter().zip(parts) {
        let error = outcome["error"].as_str().filter(|_| outcome["status"] == "error");
        let is_right = match expected {
            Ok(answer) => outcome["answer"] == answer,
            Err(words) => error.is_some_and(|error| error.contains(words)),
        };
        assert!(is_right, "{which} on {text:.200?}: expected {expected:?} in {outcome}");
    }
}

/// Each row is one part, an input, and words of the error.
#[track_caller]
fn refuses(rows: &[(&str, &str, &str)]) {
    for (which, text, words) in rows {
        gives(which, text, [Err(words)]);
    }
}

/// Each row is one part, an input, and the answer.
#[track_caller]
fn answers(rows: &[(&str, &str, &str)]) {
    for (which, text, answer) in rows {
        gives(which, text, [Ok(answer)]);
    }
}

#[test]
fn a_flood_of_short_lines_is_refused_before_it_fills_the_memory() {
    let flood = "1\n".repeat(2_000_001);
    for day in [1, 5, 7, 10, 14, 21, 24, 25] {
        gives(&format!("2022 {day} 1"), &flood, [Err("limit of 2000000 lines")]);
    }
    gives("2024 21 1", &flood, [Err("limit of 2000000 lines")]);
    let path = "L".repeat(10_000_001);
    gives("2022 22 1", &format!("...\n\n{path}"), [Err("limit of 10000000 characters")]);
}

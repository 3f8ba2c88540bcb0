//! What to say to someone who calls `aoc` as they would another tool.

use clap::error::{ContextKind, ContextValue};

/// Better words than clap's for this mistake, if we have any.
pub(super) fn advice(error: &clap::Error) -> Option<String> {
    let word = error.get(ContextKind::InvalidSubcommand).or(error.get(ContextKind::InvalidArg));
    let Some(ContextValue::String(word)) = word else { return None };
    match word.as_str() {
        "test" => Some(
            "there is no command `test`: `aoc run DAY --example` runs a day's examples, \
             `aoc check` verifies every recorded answer, and `cargo test` runs them as tests"
                .to_owned(),
        ),
        "--year" | "--day" | "--part" | "-y" | "-d" | "-p" => Some(format!(
            "there is no flag `{word}`: give the puzzle as [YEAR] DAY [PART], as in `aoc run 3` or `aoc run 2025 3 2`"
        )),
        _ => None,
    }
}

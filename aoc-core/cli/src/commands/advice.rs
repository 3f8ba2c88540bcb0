//! What to say to someone who calls `aoc` as they would another tool.

use std::path::Path;

use clap::error::{ContextKind, ContextValue};

/// Better words than clap's for this mistake, if we have any.
#[cfg_attr(not(feature = "full"), allow(unused_variables))]
pub(super) fn advice(error: &clap::Error, package: &Path) -> Option<String> {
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
        "--release" => Some(
            "there is no flag `--release`: `aoc` optimises your solvers by itself. \
             With cargo, it goes before the `--`, as in `cargo run --release -- run 3`"
                .to_owned(),
        ),
        // A project's program of an earlier release asks for these.
        #[cfg(feature = "full")]
        "__suggest" | "__encode" => Some(super::program::outdated(package, "an earlier aoc-core")),
        _ => None,
    }
}

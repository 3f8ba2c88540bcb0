//! Matchsticks: each line is a string in quotes, with escapes. Part 1 asks how much longer the lines are than the
//! strings that they stand for. Part 2 asks how much longer they get if they are quoted and escaped once more.
//!
//! No string needs to be built. Each way to write a character saves or costs a fixed amount.

mod inputs;

use aoc_core::prelude::*;

#[derive(Clone, Copy)]
enum Written {
    /// `k`
    Plain,
    /// `\\` or `\"`
    Escaped,
    /// `\x4f`
    Code,
}

#[input]
fn strings(text: &str) -> Result<Vec<Vec<Written>>> {
    parse!(
        text,
        lines("\"{:written...}\""),
        written = one_of(
            "\\\\" => Written::Escaped,
            "\\\"" => Written::Escaped,
            "\\x{_:[0-9a-fA-F]}{_:[0-9a-fA-F]}" => Written::Code,
            "{symbol:char}" => {
                ensure!(symbol != '\\', "this is no escape");
                ensure!(symbol.is_ascii(), "this character is not ASCII");
                Written::Plain
            },
        )
    )
}

#[day(8, part = 1, answer = 2295)]
#[example(answer = 14)]
fn saved_by_decoding(strings: &[Vec<Written>]) -> usize {
    let saved = |written: &Written| match written {
        Written::Plain => 0,
        Written::Escaped => 1,
        Written::Code => 3,
    };
    let quotes = 2 * strings.len();
    quotes + strings.iter().flatten().map(saved).sum::<usize>()
}

#[day(8, part = 2, answer = 2915)]
#[example(answer = 23)]
fn added_by_encoding(strings: &[Vec<Written>]) -> usize {
    // Each backslash and quote gets a backslash.
    let added = |written: &Written| match written {
        Written::Plain => 0,
        Written::Escaped => 2,
        Written::Code => 1,
    };
    // So do the old outer quotes, and two new ones go round them.
    let quotes = 4 * strings.len();
    quotes + strings.iter().flatten().map(added).sum::<usize>()
}

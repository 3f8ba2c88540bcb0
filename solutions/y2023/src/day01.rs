//! Trebuchet?!
//!
//! The first and the last digit of each line make a number of two digits, and the answer is the sum
//! of those. In part 2 a digit may also be spelled out, from "one" to "nine".
//!
//! Search each line from both ends for a place where a digit starts. Nothing is replaced, so words
//! that share a letter, as in "sevenine", both count.

mod inputs;

use aoc_core::prelude::*;

const WORDS: [&str; 9] = ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine"];

#[input]
fn document(text: &str) -> Result<Vec<&str>> {
    parse!(text, lines(word))
}

#[day(1, part = 1, answer = 55540)]
#[example(answer = 180)]
fn with_numerals(document: &[&str]) -> Result<usize> {
    document.iter().map(|line| calibration_value(line, numeral)).sum()
}

#[day(1, part = 2, answer = 54716)]
#[example(answer = 278)]
fn with_words(document: &[&str]) -> Result<usize> {
    let digit = |rest: &[u8]| numeral(rest).or_else(|| spelled(rest));
    document.iter().map(|line| calibration_value(line, digit)).sum()
}

/// `digit` tells which digit the rest of the line starts with, if any.
fn calibration_value(line: &str, digit: impl Fn(&[u8]) -> Option<usize>) -> Result<usize> {
    let mut digits = (0..line.len()).filter_map(|start| digit(&line.as_bytes()[start..]));
    let first = digits.next().ok_or_else(|| Error::at(line, "this line has no digit"))?;
    // A line's only digit is its last one too.
    let last = digits.next_back().unwrap_or(first);
    Ok(10 * first + last)
}

fn numeral(rest: &[u8]) -> Option<usize> {
    rest[0].is_ascii_digit().then(|| usize::from(rest[0] - b'0'))
}

fn spelled(rest: &[u8]) -> Option<usize> {
    let place = WORDS.iter().position(|word| rest.starts_with(word.as_bytes()))?;
    Some(place + 1)
}

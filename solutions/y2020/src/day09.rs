//! Encoding Error: find the first number that is not the sum of two of the 25 before it (part 1).
//! Then find the run of numbers that adds up to it, and add the run's least and greatest (part 2).
//!
//! A run's sum is the difference of two running totals. So at each end, look up the starts at which
//! the total was lower by just the invalid number. Unlike a sliding window, that allows negative
//! numbers.
//!
//! The two numbers of a pair must differ in value. The run may lie anywhere in the list.

mod inputs;
mod plain;

use aoc_common::the_only;
use aoc_core::limit;
use aoc_core::prelude::*;
use rustc_hash::FxHashMap;

const MOST_STEPS: usize = 1_000_000_000;

#[input]
fn numbers(text: &str) -> Result<Vec<i64>> {
    parse!(text, lines(i64))
}

fn is_sum_of_two(number: i64, earlier: &[i64]) -> bool {
    earlier.iter().any(|&first| number - first != first && earlier.contains(&(number - first)))
}

#[day(9, part = 1, answer = 2265664, with(preamble = 25))]
#[example(answer = 18, with(preamble = 3))]
fn invalid_number(numbers: &[i64], preamble: usize) -> Result<i64> {
    for place in preamble..numbers.len() {
        limit((place + 1 - preamble) * preamble * preamble, MOST_STEPS, "pairs to try")?;
        if !is_sum_of_two(numbers[place], &numbers[place - preamble..place]) {
            return Ok(numbers[place]);
        }
    }
    bail!("no number after the first {preamble} is invalid")
}

#[day(9, part = 2, answer = 1516413, with(preamble = 25))]
#[example(answer = 11, with(preamble = 3))]
fn weakness(numbers: &[i64], preamble: usize) -> Result<i64> {
    let invalid = i128::from(invalid_number(numbers, preamble)?);
    // `totals[place]` is the sum of the numbers before that place.
    let mut totals = vec![0];
    for (place, &number) in numbers.iter().enumerate() {
        totals.push(totals[place] + i128::from(number));
    }

    let mut starts_by_total: FxHashMap<i128, Vec<usize>> = FxHashMap::default();
    let mut weaknesses = Vec::new();
    let mut steps = 0;
    for end in 2..totals.len() {
        // A run has at least two numbers.
        starts_by_total.entry(totals[end - 2]).or_default().push(end - 2);
        for &start in starts_by_total.get(&(totals[end] - invalid)).into_iter().flatten() {
            let run = &numbers[start..end];
            steps += run.len();
            limit(steps, MOST_STEPS / 10, "numbers in runs with the right sum")?;
            let least = run.iter().fold(i64::MAX, |least, &number| least.min(number));
            let greatest = run.iter().fold(i64::MIN, |greatest, &number| greatest.max(number));
            weaknesses.push(least + greatest);
        }
    }
    the_only(weaknesses, "run that adds up to the invalid number")
}

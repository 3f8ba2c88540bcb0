//! Binary Diagnostic: the input is binary numbers of one length, and each column votes for 0 or 1.
//!
//! Part 1 multiplies the number made of the winning bits by the one made of the losing bits. Part 2
//! multiplies two ratings. Each is found by going through the columns from the left, and keeping only
//! the numbers with the winning bit (oxygen) or the losing bit (scrubber), until one is left. The
//! catch is that each vote is among the numbers that are still left, so part 1's votes are no use.
//!
//! A tied column is an error in part 1, and so is a vote that leaves no number in part 2. Copies of
//! one number count as one number left. A number has at most 64 bits.

mod inputs;

use aoc_core::limit;
use aoc_core::prelude::*;
use itertools::Itertools;

#[derive(Debug)]
struct Report {
    width: usize,
    numbers: Vec<u64>,
}

struct Vote {
    zeros: usize,
    ones: usize,
}

#[input]
fn report(text: &str) -> Result<Report> {
    let lines: Vec<&str> = parse!(text, lines(word_of("01")))?;
    let width = lines[0].len();
    if let Some(line) = lines.iter().find(|line| line.len() != width) {
        return Err(Error::at(line, "the numbers differ in length"));
    }
    limit(width, 64, "bits in a number")?;
    let numbers = lines.iter().map(|line| u64::from_str_radix(line, 2)).try_collect()?;
    Ok(Report { width, numbers })
}

#[day(3, part = 1, answer = 325134)]
#[example(answer = 612)]
fn power_consumption(report: &Report) -> Result<u128> {
    let mut gamma = 0;
    let mut epsilon = 0;
    for place in (0..report.width).rev() {
        let Vote { zeros, ones } = vote(&report.numbers, place);
        ensure!(zeros != ones, "column {} has no most common bit", report.width - place);
        if ones > zeros {
            gamma += 1 << place;
        } else {
            epsilon += 1 << place;
        }
    }
    Ok(gamma * epsilon)
}

#[day(3, part = 2, answer = 101520)]
#[example(answer = 741)]
fn life_support(report: &Report) -> Result<u128> {
    let oxygen = rating(report, |vote| vote.ones >= vote.zeros)?;
    let scrubber = rating(report, |vote| vote.ones < vote.zeros)?;
    Ok(oxygen * scrubber)
}

/// The last number left, when `keeps_ones` says which side of each vote stays.
fn rating(report: &Report, keeps_ones: fn(Vote) -> bool) -> Result<u128> {
    let mut left = report.numbers.clone();
    for place in (0..report.width).rev() {
        if left.iter().all_equal() {
            break;
        }
        let wants_one = keeps_ones(vote(&left, place));
        left.retain(|&number| has_one(number, place) == wants_one);
        ensure!(!left.is_empty(), "no number has the rarer bit in column {}", report.width - place);
    }
    Ok(left[0].into())
}

fn vote(numbers: &[u64], place: usize) -> Vote {
    let ones = numbers.iter().filter(|&&number| has_one(number, place)).count();
    Vote { zeros: numbers.len() - ones, ones }
}

/// Place 0 is the rightmost column.
fn has_one(number: u64, place: usize) -> bool {
    (number >> place) & 1 == 1
}

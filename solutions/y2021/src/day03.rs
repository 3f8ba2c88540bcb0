//! Binary Diagnostic: count the ones in a column. For a rating, the vote is taken again among the
//! numbers that are left after each column.

mod reference;

use aoc_core::limit;
use aoc_core::prelude::*;
use itertools::Itertools;

#[derive(Debug)]
struct Report {
    width: usize,
    numbers: Vec<u64>,
}

#[input]
fn report(text: &str) -> Result<Report> {
    let lines: Vec<&str> = parse!(text, lines(word_of("01")))?;
    let width = lines[0].len();
    ensure!(lines.iter().all(|line| line.len() == width), "the numbers differ in length");
    limit(width, 64, "bits in a number")?;
    let number = |line: &&str| line.bytes().fold(0, |bits, digit| bits << 1 | u64::from(digit & 1));
    Ok(Report { width, numbers: lines.iter().map(number).collect() })
}

#[day(3, part = 1, answer = 325134)]
#[example(answer = 612)]
fn power_consumption(Report { width, numbers }: &Report) -> Result<u128> {
    let (mut gamma, mut epsilon) = (0, 0);
    for bit in (0..*width).rev() {
        let (zeros, ones) = vote(numbers, bit);
        ensure!(zeros != ones, "column {} has no most common bit", width - bit);
        gamma |= u128::from(ones > zeros) << bit;
        epsilon |= u128::from(ones < zeros) << bit;
    }
    Ok(gamma * epsilon)
}

#[day(3, part = 2, answer = 101520)]
#[example(answer = 741)]
fn life_support(report: &Report) -> Result<u128> {
    let oxygen = rating(report, |zeros, ones| ones >= zeros)?;
    let scrubber = rating(report, |zeros, ones| ones < zeros)?;
    Ok(oxygen * scrubber)
}

fn rating(report: &Report, keeps_ones: fn(usize, usize) -> bool) -> Result<u128> {
    let mut left = report.numbers.clone();
    for bit in (0..report.width).rev() {
        if left.iter().all_equal() {
            break;
        }
        let (zeros, ones) = vote(&left, bit);
        let wanted = u64::from(keeps_ones(zeros, ones));
        left.retain(|number| number >> bit & 1 == wanted);
        ensure!(!left.is_empty(), "no number has the rarer bit in column {}", report.width - bit);
    }
    Ok(left[0].into())
}

/// How many of the numbers have a zero at this bit, and how many a one.
fn vote(numbers: &[u64], bit: usize) -> (usize, usize) {
    let ones = numbers.iter().filter(|&number| number >> bit & 1 == 1).count();
    (numbers.len() - ones, ones)
}

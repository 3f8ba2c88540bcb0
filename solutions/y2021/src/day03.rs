//! Binary Diagnostic: count the ones in a column. For a rating, the vote is taken again among the
//! numbers that are left after each column.

mod reference;

use aoc_core::prelude::*;
use itertools::Itertools;

#[derive(Debug)]
struct Report {
    width: usize,
    numbers: Vec<u64>,
}

#[input]
fn report(text: &str) -> Result<Report> {
    let numbers = parse!(text, lines(bin))?;
    let Ok(width) =
        text.lines().map(str::trim).filter(|line| !line.is_empty()).map(str::len).all_equal_value()
    else {
        bail!("the numbers do not all have the same count of bits")
    };
    ensure!(width <= 64, "the numbers pass the limit of 64 bits");
    Ok(Report { width, numbers })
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

//! Gift Shop. Add up the invalid IDs in some ranges. In part 1 an ID is invalid if it is a block of digits
//! written twice, and in part 2 if it is one written twice or more.
//!
//! No ID needs to be looked at. Writing a block several times is a multiplication: 474747 is 47 × 10101. So
//! the IDs of that form from 200000 to 300000 are 20 × 10101 up to 29 × 10101, and their sum is
//! (20 + 21 + … + 29) × 10101, for which there is a formula.
//!
//! Part 2 must count 777777 once, though it is 777 twice, 77 three times and 7 six times. It adds the IDs of
//! two blocks and those of three, and takes away those of six, which are just the ones that it has added twice.
//!
//! The puzzle does not say how often an invalid ID counts if it lies in two ranges, so that is an error.

mod inputs;
mod plain;

use aoc_core::prelude::*;

/// A block written four times is also one written twice, so the primes find every ID of up to 20 digits.
const PRIMES: [u32; 8] = [2, 3, 5, 7, 11, 13, 17, 19];
/// The products of two primes, up to 20. A block written so many times is found by both.
const FOUND_TWICE: [u32; 4] = [6, 10, 14, 15];

/// The first and last ID of each range, lowest first.
#[input]
fn ranges(text: &str) -> Result<Vec<(u64, u64)>> {
    let mut ranges = parse!(text, list(range, one_of(",", ",\n")),
    range = "{first:u64}-{last:u64}" => {
        ensure!(0 < first && first <= last, "a range must run upward from 1 or more");
        (first, last)
    })?;
    ensure!(!ranges.is_empty(), "there are no ranges");
    ranges.sort_unstable();
    Ok(ranges)
}

#[day(2, part = 1, answer = 21449551499)]
#[example(answer = 6225)]
fn written_twice(ranges: &[(u64, u64)]) -> Result<u128> {
    total(ranges, |first, last| sum_of_repeats(first, last, 2))
}

#[day(2, part = 2, answer = 27898161564)]
#[example(answer = 7070836394)]
fn written_again(ranges: &[(u64, u64)]) -> Result<u128> {
    total(ranges, |first, last| {
        let sum = |times| sum_of_repeats(first, last, times);
        let found: u128 = PRIMES.into_iter().map(sum).sum();
        let found_twice: u128 = FOUND_TWICE.into_iter().map(sum).sum();
        found - found_twice
    })
}

/// `invalid_sum` adds up the invalid IDs of one range.
fn total(ranges: &[(u64, u64)], invalid_sum: impl Fn(u64, u64) -> u128) -> Result<u128> {
    let mut total = 0;
    let mut covered_up_to = 0;
    for &(first, last) in ranges {
        if first <= covered_up_to {
            let shared = invalid_sum(first, last.min(covered_up_to));
            ensure!(shared == 0, "{first}-{last} shares an invalid ID with another range");
        }
        total += invalid_sum(first, last);
        covered_up_to = covered_up_to.max(last);
    }
    Ok(total)
}

/// The sum of the IDs from `first` to `last` that are one block written so many `times`.
fn sum_of_repeats(first: u64, last: u64, times: u32) -> u128 {
    let mut sum = 0;
    for length in digit_count(first)..=digit_count(last) {
        if length % times != 0 {
            continue;
        }
        // For blocks of two digits written three times, these are 100 and 10101.
        let shift = 10_u64.pow(length / times);
        let factor: u64 = (0..times).map(|copy| shift.pow(copy)).sum();

        // A block must give an ID within the range, and must itself have the right number of digits.
        let lowest_block = first.div_ceil(factor).max(shift / 10);
        let highest_block = (last / factor).min(shift - 1);
        if lowest_block <= highest_block {
            sum += series(lowest_block.into(), highest_block.into()) * u128::from(factor);
        }
    }
    sum
}

fn digit_count(id: u64) -> u32 {
    id.ilog10() + 1
}

/// The sum of all numbers from `low` to `high`: their count times their mean.
fn series(low: u128, high: u128) -> u128 {
    (high - low + 1) * (low + high) / 2
}

//! Gift Shop: a block of digits written several times is that block times a number like 1001001, so
//! the invalid IDs of one form in a range are an arithmetic series, which a formula sums.

mod reference;

use aoc_core::prelude::*;

/// A block written four times is also one written twice, so the primes find every ID of up to 20 digits.
const PRIMES: [u32; 8] = [2, 3, 5, 7, 11, 13, 17, 19];
/// A block written so many times is found by two of the primes.
const FOUND_TWICE: [u32; 4] = [6, 10, 14, 15];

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
fn written_twice(ranges: &[(u64, u64)]) -> Result<i128> {
    total(ranges, |first, last| sum_of_repeats(first, last, 2))
}

#[day(2, part = 2, answer = 27898161564)]
#[example(answer = 7070836394)]
fn written_again(ranges: &[(u64, u64)]) -> Result<i128> {
    total(ranges, |first, last| {
        let sum = |times| sum_of_repeats(first, last, times);
        PRIMES.map(sum).iter().sum::<i128>() - FOUND_TWICE.map(sum).iter().sum::<i128>()
    })
}

/// Whether an invalid ID in two ranges counts once or twice is not said, so there may be none.
fn total(ranges: &[(u64, u64)], sum: impl Fn(u64, u64) -> i128) -> Result<i128> {
    let (mut total, mut covered) = (0, 0);
    for &(first, last) in ranges {
        let is_clear = first > covered || sum(first, last.min(covered)) == 0;
        ensure!(is_clear, "{first}-{last} shares an invalid ID with another range");
        total += sum(first, last);
        covered = covered.max(last);
    }
    Ok(total)
}

/// The sum of the IDs from `first` to `last` that are one block written so many `times`.
fn sum_of_repeats(first: u64, last: u64, times: u32) -> i128 {
    let lengths = (first.ilog10() + 1..=last.ilog10() + 1).filter(|length| length % times == 0);
    let series = lengths.map(|length| {
        let shift = 10_u64.pow(length / times);
        let factor = (0..times).fold(0, |factor, _| factor * shift + 1);
        let low = i128::from(first.div_ceil(factor).max(shift / 10));
        let high = i128::from((last / factor).min(shift - 1));
        (high - low + 1).max(0) * (low + high) / 2 * i128::from(factor)
    });
    series.sum()
}

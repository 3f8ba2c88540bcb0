//! Tries every number.

use std::ops::RangeInclusive;

use aoc_core::prelude::*;

#[day(4, part = 1, variant = "plain", input = super, with(longest_run = 6))]
#[day(4, part = 2, variant = "plain", input = super, with(longest_run = 2))]
fn passwords(range: &RangeInclusive<u32>, longest_run: usize) -> usize {
    let is_valid = |number: &u32| {
        let digits = number.to_string().into_bytes();
        let copies = |digit: &u8| digits.iter().filter(|&other| other == digit).count();
        digits.is_sorted() && digits.iter().any(|digit| (2..=longest_run).contains(&copies(digit)))
    };
    (100_000.max(*range.start())..=999_999.min(*range.end())).filter(is_valid).count()
}

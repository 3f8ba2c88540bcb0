//! Arithmetic Logic Unit: the search for any program, used on those that pair their digits too.

use aoc_core::prelude::*;

use super::{DIGITS, alu, search};

#[day(24, variant = "plain")]
fn largest_and_smallest(text: &str) -> Result<(i64, i64)> {
    let numbers = search::largest_and_smallest(&alu::program(text)?, DIGITS)?;
    Ok(numbers.ok_or("no model number")?)
}

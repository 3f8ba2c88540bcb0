//! Arithmetic Logic Unit: the search for any program, used on those that pair their digits too.

use aoc_core::prelude::*;

use super::{Instruction, search};

#[day(24, variant = "plain", input = super)]
fn largest_and_smallest(program: &[Instruction]) -> Result<(i64, i64)> {
    Ok(search::largest_and_smallest(program)?.ok_or("no model number")?)
}

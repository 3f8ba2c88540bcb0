//! Run every instruction. On a real input, part 2 meets the machine's limit.

use aoc_common::tablet::{Instruction, Machine};
use aoc_core::prelude::*;

use super::{DEBUG_SWITCH, RESULT};

#[day(23, part = 1, variant = "plain", input = super)]
fn multiplications(program: &[Instruction]) -> Result<u128> {
    let mut machine = Machine::new(program);
    machine.run()?;
    Ok(machine.multiplications)
}

#[day(23, part = 2, variant = "plain", input = super)]
fn left_in_h(program: &[Instruction]) -> Result<i64> {
    let mut machine = Machine::new(program);
    machine[DEBUG_SWITCH] = 1;
    machine.run()?;
    Ok(machine[RESULT])
}

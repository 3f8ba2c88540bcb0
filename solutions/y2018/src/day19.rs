//! Go With The Flow. Run a program on the device of day 16, which now has six registers, one of them bound to the
//! instruction pointer. The answer is register 0 when it halts. In part 2 that register starts at 1.
//!
//! Real programs add up the divisors of a number by trying every pair of factors, and in part 2 the number is over ten
//! million. The program is still run, but `Device` knows that pair of loops by its instructions, and works out what they
//! leave in the registers. Any other program is run step by step, up to a limit.

mod inputs;
mod plain;

use aoc_common::device::{Device, Program};
use aoc_core::prelude::*;

#[input]
fn program(text: &str) -> Result<Program> {
    Program::parse(text)
}

#[day(19, part = 1, answer = 912, with(first = 0))]
#[example(answer = 243)]
#[day(19, part = 2, answer = 14375912, with(first = 1))]
#[example(answer = 1458)]
fn result(program: &Program, first: u64) -> Result<u64> {
    let mut device = Device::new(program);
    device.registers[0] = first;
    device.run_until(None)?;
    Ok(device.registers[0])
}

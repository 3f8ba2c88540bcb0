//! Run every instruction.

use aoc_common::device::{Device, Program};
use aoc_core::{limit, prelude::*};

#[day(19, part = 1, variant = "plain", input = super, with(first = 0))]
#[day(19, part = 2, variant = "plain", input = super, with(first = 1))]
fn result(program: &Program, first: u64) -> Result<u64> {
    let mut device = Device::new(program);
    device.registers[0] = first;
    let mut steps = 0;
    while !device.has_halted() {
        steps += 1;
        limit(steps, 10_000_000, "steps")?;
        device.step()?;
    }
    Ok(device.registers[0])
}

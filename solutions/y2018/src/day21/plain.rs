//! Run every instruction, and list the states in which register 0 is compared.

use std::collections::HashSet;

use aoc_common::device::Device;
use aoc_core::{limit, prelude::*};

use super::Activation;

#[day(21, part = 1, variant = "plain", input = super, with(is_last = false))]
#[day(21, part = 2, variant = "plain", input = super, with(is_last = true))]
fn halting_value(activation: &Activation, is_last: bool) -> Result<u64> {
    let mut device = Device::new(&activation.program);
    let mut states = HashSet::new();
    let mut values = HashSet::new();
    let mut latest = 0;
    let mut steps = 0;
    while !device.has_halted() {
        if device.line() == activation.line {
            let value = device.registers[activation.register];
            if values.insert(value) {
                latest = value;
            }
            device.registers[0] = value ^ 1;
            if !is_last || !states.insert(device.registers) {
                return Ok(latest);
            }
        }
        steps += 1;
        limit(steps, 15_000_000, "steps")?;
        device.step()?;
    }
    bail!("the program halts even if register 0 never matches")
}

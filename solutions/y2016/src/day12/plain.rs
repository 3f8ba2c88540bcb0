//! Take every step.

use aoc_common::assembunny::PlainMachine;

use super::*;

#[day(12, part = 1, variant = "plain", with(c = 0))]
#[day(12, part = 2, variant = "plain", with(c = 1))]
fn step_by_step(program: &Program, c: i64) -> Result<i64> {
    let mut machine = PlainMachine::new(program, [0, 0, c, 0]);
    machine.run(200_000_000)?;
    Ok(machine.registers[0])
}

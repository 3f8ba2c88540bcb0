//! Take every step.

use aoc_common::assembunny::PlainMachine;

use super::*;

#[day(23, part = 1, variant = "plain", with(eggs = 7))]
#[day(23, part = 2, variant = "plain", with(eggs = 12))]
fn step_by_step(program: &Program, eggs: i64) -> Result<i64> {
    let mut machine = PlainMachine::new(program, [eggs, 0, 0, 0]);
    machine.run(200_000_000)?;
    Ok(machine.registers[0])
}

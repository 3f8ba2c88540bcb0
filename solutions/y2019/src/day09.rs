//! Sensor Boost: run a program that tests the finished machine, and then has it do a long calculation.
//!
//! The work is all in the machine. The program puts out one number, unless it has found opcodes that do not work.

use aoc_common::intcode::{self, Machine};
use aoc_core::prelude::*;

mod inputs;

#[input]
fn program(text: &str) -> Result<Vec<i64>> {
    intcode::parse(text)
}

#[day(9, part = 1, answer = 1744601394822, with(mode = 1))]
#[example(answer = 254)]
#[day(9, part = 2, answer = 1744601406349, with(mode = 2))]
#[example(answer = 554)]
fn boost(program: &[i64], mode: i64) -> Result<i64> {
    let mut machine = Machine::new(program);
    machine.send(mode);
    let outputs = machine.finish()?;
    ensure!(outputs.len() == 1, "the program puts out {} numbers, where one is due", outputs.len());
    Ok(outputs[0])
}

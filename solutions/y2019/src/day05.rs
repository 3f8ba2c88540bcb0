//! Sunny with a Chance of Asteroids: run a diagnostic program for one of the ship's systems.
//!
//! The work is all in the machine. The program puts out a 0 for each test that passes, and then its code.

use aoc_common::intcode::{self, Machine};
use aoc_core::prelude::*;

mod inputs;

#[input]
fn program(text: &str) -> Result<Vec<i64>> {
    intcode::parse(text)
}

#[day(5, part = 1, answer = 2629975, with(system = 1))]
#[example(answer = 7950)]
#[day(5, part = 2, answer = 966874, with(system = 5))]
#[example(answer = 2249)]
fn diagnostic_code(program: &[i64], system: i64) -> Result<i64> {
    let mut machine = Machine::new(program);
    machine.send(system);
    let outputs = machine.finish()?;
    let (&code, tests) = outputs.split_last().ok_or("the program puts out no code")?;
    if let Some(failed) = tests.iter().position(|&test| test != 0) {
        bail!("the program's test {} fails: it is off by {}", failed + 1, tests[failed]);
    }
    Ok(code)
}

//! Coprocessor Conflagration. The input is a program for nearly the machine of day 18. Part 1 counts how often
//! it multiplies. Part 2 starts it with 1 in `a`, and asks what is left in `h`, but then it would run for hours.
//!
//! Read a real program, and it turns out to count the numbers in a range that are not prime. It tests each one
//! by multiplying every pair of smaller numbers, and all the time goes there.
//!
//! So run the program, but look out for that pair of loops. `factor_search` recognises them, and works out what
//! they would have done. Everything else runs one instruction at a time, so any program gets its answer if it
//! ends within the machine's limit of steps.

mod factor_search;
mod inputs;
mod plain;

use aoc_common::tablet::{self, Instruction, Machine, Register};
use aoc_core::prelude::*;

use factor_search::FactorSearch;

const OPERATIONS: [&str; 4] = ["set", "sub", "mul", "jnz"];
const DEBUG_SWITCH: Register = Register::named(b'a');
const RESULT: Register = Register::named(b'h');

#[input]
fn program(text: &str) -> Result<Vec<Instruction>> {
    tablet::parse(text, &OPERATIONS, b'h')
}

#[day(23, part = 1, answer = 19046)]
#[example(answer = 5)]
fn multiplications(program: &[Instruction]) -> Result<u128> {
    Ok(run(program, 0)?.multiplications)
}

#[day(23, part = 2, answer = 909)]
#[example(answer = 40320)]
fn left_in_h(program: &[Instruction]) -> Result<i64> {
    Ok(run(program, 1)?[RESULT])
}

fn run(program: &[Instruction], switch: i64) -> Result<Machine<'_>> {
    let searches: Vec<_> =
        (0..program.len()).map(|line| FactorSearch::at_start_of(&program[line..])).collect();
    let mut machine = Machine::new(program);
    machine[DEBUG_SWITCH] = switch;
    while let Some(line) = machine.next_line() {
        match &searches[line] {
            Some(search) if search.will_end(&machine) => search.skip(&mut machine)?,
            _ => _ = machine.step()?,
        }
    }
    Ok(machine)
}

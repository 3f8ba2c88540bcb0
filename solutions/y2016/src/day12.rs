//! Leonardo's Monorail: run a program in assembunny, and read register `a`. Register `c` starts at
//! 0 (part 1) or 1 (part 2).
//!
//! Real programs work out a Fibonacci number by adding one at a time. Nothing here counts on that:
//! [`aoc_common::assembunny`] runs any program, and skips the loops whose laps it proves alike. It
//! takes up to 100 million other steps.

mod inputs;
mod plain;

use aoc_common::assembunny::{Machine, Program};
use aoc_core::prelude::*;

#[input]
fn program(text: &str) -> Result<Program> {
    Program::parse(text, &[])
}

#[day(12, part = 1, answer = 196634, with(c = 0))]
#[example(answer = 19)]
#[day(12, part = 2, answer = 3524794, with(c = 1))]
#[example(answer = 29)]
fn password(program: &Program, c: i64) -> Result<i64> {
    Machine::result_of(program, [0, 0, c, 0])
}

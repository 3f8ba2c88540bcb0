//! Safe Cracking: run an assembunny program that rewrites itself with `tgl`, and read register `a`.
//! That register starts at 7 (part 1) or 12 (part 2).
//!
//! Real programs work out a factorial by adding one at a time, which for 12 takes billions of
//! steps. [`aoc_common::assembunny`] skips the loops whose laps it proves alike. It makes each proof
//! as it comes to the loop, from the instructions as they then are, so toggles cannot mislead it.
//! It takes up to 100 million other steps.

mod inputs;
mod plain;

use aoc_common::assembunny::{Machine, Program};
use aoc_core::prelude::*;

#[input]
fn program(text: &str) -> Result<Program> {
    Program::parse(text, &["tgl"])
}

#[day(23, part = 1, answer = 8344, with(eggs = 7))]
#[example(answer = 28)]
#[day(23, part = 2, answer = 479004904, with(eggs = 12))]
#[example(answer = 48)]
fn value_for_the_safe(program: &Program, eggs: i64) -> Result<i64> {
    Machine::result_of(program, [eggs, 0, 0, 0])
}

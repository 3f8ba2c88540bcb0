//! Arithmetic Logic Unit: a program reads 14 digits from 1 to 9, and accepts them if its register `z`
//! ends at 0. Find the largest number that it accepts, and the smallest.
//!
//! There are too many numbers to try, so see what the program does. A real one keeps a stack in `z`, as the
//! places of a number in some base. Half of the digits are pushed, each with a constant added. Each of the
//! others is compared with the top of the stack, which gets shorter only if they match. To end at 0 they all
//! must match, and that ties the digits together in pairs:
//!
//! ```text
//! later digit = earlier digit + rise
//! ```
//!
//! With a rise of -3, the largest such pair is 9 and 6, and the smallest 4 and 1. The pairs do not affect
//! each other.
//!
//! The statement promises none of this. So [`pairs`] proves it of the program at hand, however that is written,
//! and where it cannot, the digits are searched for: see [`search`].

mod alu;
mod formula;
mod inputs;
mod pairs;
mod plain;
mod search;

use aoc_core::prelude::*;

use alu::{Instruction, Operation};
use pairs::Pair;

const DIGITS: usize = 14;

#[input]
fn program(text: &str) -> Result<Vec<Instruction>> {
    let program = alu::parse(text)?;
    let inputs = program.iter().filter(|it| it.operation == Operation::Input).count();
    ensure!(inputs == DIGITS, "the program reads {inputs} digits, and not {DIGITS}");
    Ok(program)
}

#[day(24, answer = (91799923799993, 91131811137171))]
#[example(answer = (97919999889621, 91913842112111))]
fn largest_and_smallest(program: &[Instruction]) -> Result<(i64, i64)> {
    let numbers = match pairs::of(program) {
        Some(pairs) => model_number(&pairs, 9).zip(model_number(&pairs, 1)),
        None => search::largest_and_smallest(program)?,
    };
    Ok(numbers.ok_or("the program accepts no model number")?)
}

/// The accepted number whose digits are nearest to `wanted`. `None` if some pair has no digits.
fn model_number(pairs: &[Pair], wanted: i64) -> Option<i64> {
    let mut digits = [wanted; DIGITS];
    for pair in pairs {
        let fitting = (1..=9).filter(|digit| (1..=9).contains(&(digit + pair.rise)));
        let digit = fitting.min_by_key(|digit| wanted.abs_diff(*digit))?;
        digits[pair.earlier] = digit;
        digits[pair.later] = digit + pair.rise;
    }
    Some(digits.iter().fold(0, |number, digit| 10 * number + digit))
}

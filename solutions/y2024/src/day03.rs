//! Mull It Over: corrupted memory hides instructions such as `mul(12,34)`. Part 1 adds up their
//! products. In part 2, `don't()` switches them off until the next `do()`.
//!
//! `scan` picks the three kinds of instruction out of the noise, and one pass runs them in order.
//!
//! Any text is memory, and the switch carries over from line to line. A number with a sign, a
//! blank or over three digits makes no instruction.

mod inputs;

use aoc_core::prelude::*;

enum Instruction {
    Multiply(u64, u64),
    Do,
    Dont,
}

#[input]
fn instructions(text: &str) -> Result<Vec<Instruction>> {
    parse!(text, scan(one_of(
        "mul({a:1-3digits},{b:1-3digits})" => Instruction::Multiply(a, b),
        "do()" => Instruction::Do,
        "don't()" => Instruction::Dont,
    )))
}

#[day(3, answer = (199030467, 132448859))]
#[example(answer = (445, 45))]
fn sums(instructions: &[Instruction]) -> (u64, u64) {
    let mut sum_of_all = 0;
    let mut sum_of_enabled = 0;
    let mut is_enabled = true;
    for instruction in instructions {
        match *instruction {
            Instruction::Do => is_enabled = true,
            Instruction::Dont => is_enabled = false,
            Instruction::Multiply(a, b) => {
                sum_of_all += a * b;
                if is_enabled {
                    sum_of_enabled += a * b;
                }
            }
        }
    }
    (sum_of_all, sum_of_enabled)
}

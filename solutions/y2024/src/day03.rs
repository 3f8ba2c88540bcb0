//! Mull It Over: pick the three kinds of instruction out of the noise, and run them in order.

mod reference;

use aoc_core::prelude::*;

enum Instruction {
    Multiply(u64, u64),
    Enable(bool),
}

#[input]
fn instructions(text: &str) -> Result<Vec<Instruction>> {
    parse!(text, scan(one_of(
        "mul({a:1-3digits},{b:1-3digits})" => Instruction::Multiply(a, b),
        "do()" => Instruction::Enable(true),
        "don't()" => Instruction::Enable(false),
    )))
}

#[day(3, answer = (199030467, 132448859))]
#[example(answer = (445, 45))]
fn sums(instructions: &[Instruction]) -> (u64, u64) {
    let (mut all, mut enabled, mut is_enabled) = (0, 0, true);
    for instruction in instructions {
        match *instruction {
            Instruction::Enable(switch) => is_enabled = switch,
            Instruction::Multiply(a, b) => {
                all += a * b;
                enabled += if is_enabled { a * b } else { 0 };
            }
        }
    }
    (all, enabled)
}

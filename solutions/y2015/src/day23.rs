//! Opening the Turing Lock: run a program on a machine with two registers, and give `b` when it ends. Register `a`
//! starts at 0 in part 1, and at 1 in part 2.
//!
//! Real programs build a number in `a`, and count its Collatz steps in `b`. That takes only a few thousand
//! instructions, so the program is simply run, whatever it does.
//!
//! A jump to before the first line ends the run, like one past the last. Half of an odd number is rounded down.

mod inputs;

use aoc_core::prelude::*;

const MOST_STEPS: u32 = 20_000_000;

type Register = usize;
const A: Register = 0;
const B: Register = 1;

#[derive(Clone, Copy)]
enum Instruction {
    Halve(Register),
    Triple(Register),
    Increment(Register),
    Jump(isize),
    JumpIfEven(Register, isize),
    JumpIfOne(Register, isize),
}

#[input]
fn program(text: &str) -> Result<Vec<Instruction>> {
    parse!(
        text,
        lines(one_of(
            "hlf {r:register}" => Instruction::Halve(r),
            "tpl {r:register}" => Instruction::Triple(r),
            "inc {r:register}" => Instruction::Increment(r),
            "jmp {offset}" => Instruction::Jump(offset),
            "jie {r:register}, {offset}" => Instruction::JumpIfEven(r, offset),
            "jio {r:register}, {offset}" => Instruction::JumpIfOne(r, offset),
        )),
        register = one_of("a" => A, "b" => B)
    )
}

#[day(23, part = 1, answer = 73, with(a = 0))]
#[example(answer = 3)]
#[day(23, part = 2, answer = 58, with(a = 1))]
#[example(answer = 6)]
fn run(program: &[Instruction], a: u128) -> Result<u128> {
    let too_large = || Error::over_limit("a register passes the limit of 128 bits");
    let mut registers = [a, 0];
    let mut line = 0;
    for _ in 0..MOST_STEPS {
        let mut jump = 1;
        match program[line] {
            Instruction::Halve(r) => registers[r] /= 2,
            Instruction::Triple(r) => {
                registers[r] = registers[r].checked_mul(3).ok_or_else(too_large)?
            }
            Instruction::Increment(r) => {
                registers[r] = registers[r].checked_add(1).ok_or_else(too_large)?
            }
            Instruction::Jump(offset) => jump = offset,
            Instruction::JumpIfEven(r, offset) if registers[r].is_multiple_of(2) => jump = offset,
            Instruction::JumpIfOne(r, offset) if registers[r] == 1 => jump = offset,
            Instruction::JumpIfEven(..) | Instruction::JumpIfOne(..) => {}
        }
        match line.checked_add_signed(jump) {
            Some(next) if next < program.len() => line = next,
            _ => return Ok(registers[B]),
        }
    }
    Err(Error::over_limit(format!(
        "the program has not ended within the limit of {MOST_STEPS} steps"
    )))
}

//! A machine that takes every step, to check the quick one against.

use aoc_core::limit;
use aoc_core::prelude::*;

use super::program::{Instruction, Operand, Program, Registers};

/// A computer that skips nothing.
#[derive(Clone, PartialEq)]
pub struct PlainMachine {
    code: Vec<Instruction>,
    line: i64,
    /// The values of `a` to `d`.
    pub registers: Registers,
}

impl PlainMachine {
    /// A machine at the first line.
    pub fn new(program: &Program, registers: Registers) -> Self {
        Self { code: program.0.clone(), line: 0, registers }
    }

    /// Runs for at most `most_steps`, and gives the next value that is sent, or `None` at a halt.
    pub fn run(&mut self, most_steps: u64) -> Result<Option<i64>> {
        let mut steps = 0;
        while let Some(&mut instruction) = self.instruction_at(self.line) {
            steps += 1;
            limit(steps, most_steps, "steps")?;
            let here = self.line;
            let before = self.registers;
            self.line += 1;
            match instruction {
                Instruction::Copy { from, to: Operand::Register(to) } => {
                    self.registers[to] = from.value(&before);
                }
                Instruction::Increase(Operand::Register(register)) => self.registers[register] += 1,
                Instruction::Decrease(Operand::Register(register)) => self.registers[register] -= 1,
                Instruction::JumpUnlessZero { test, offset } if test.value(&before) != 0 => {
                    self.line = here + offset.value(&before);
                }
                Instruction::Toggle(offset) => {
                    if let Some(other) = self.instruction_at(here + offset.value(&before)) {
                        *other = other.toggled();
                    }
                }
                Instruction::Out(x) => return Ok(Some(x.value(&before))),
                _ => {}
            }
        }
        Ok(None)
    }

    fn instruction_at(&mut self, line: i64) -> Option<&mut Instruction> {
        self.code.get_mut(usize::try_from(line).ok()?)
    }
}

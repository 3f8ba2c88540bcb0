//! The wrist device of 2018 days 16, 19 and 21: a few registers, and sixteen opcodes that each write one of them.
//!
//! There is no jump. Instead one register is bound to the instruction pointer: it gets the number of the line before
//! each instruction, and the line after the one that it then names is next. It does not get that last increment, so it
//! keeps its value when the program ends.

mod loops;
mod opcode;
mod program;

use aoc_core::{limit, prelude::*};

pub use opcode::{Fault, Opcode, Operand};
pub use program::{Instruction, Program};

pub const REGISTERS: usize = 6;
pub type Registers = [u64; REGISTERS];

const MOST_STEPS: u64 = 120_000_000;

/// A program that is being run.
#[derive(Clone)]
pub struct Device<'a> {
    program: &'a Program,
    pub registers: Registers,
    /// The line that is next.
    line: usize,
    /// The work so far. A loop that is skipped counts for what skipping it costs.
    steps: u64,
}

impl<'a> Device<'a> {
    pub fn new(program: &'a Program) -> Self {
        Self { program, registers: [0; REGISTERS], line: 0, steps: 0 }
    }

    pub fn has_halted(&self) -> bool {
        self.line >= self.program.instructions.len()
    }

    pub fn line(&self) -> usize {
        self.line
    }

    /// Runs the next instruction, if there is one.
    #[inline]
    pub fn step(&mut self) -> Result<()> {
        let Some(instruction) = self.program.instructions.get(self.line) else { return Ok(()) };
        self.registers[self.program.pointer] = self.line as u64;
        if instruction.execute(&mut self.registers).is_err() {
            return Err(self.overflow());
        }
        self.steps += 1;
        self.follow_pointer();
        Ok(())
    }

    /// A program has only registers that exist, so this is the one fault that it can meet.
    #[cold]
    fn overflow(&self) -> Error {
        Error::over_limit(format_args!("instruction {} makes a number of over 64 bits", self.line))
    }

    fn follow_pointer(&mut self) {
        let named = usize::try_from(self.registers[self.program.pointer]).unwrap_or(usize::MAX);
        self.line = named.saturating_add(1);
    }

    /// Runs until the program halts, or line `stop` is next. It skips the loops whose outcome it can work out.
    pub fn run_until(&mut self, stop: Option<usize>) -> Result<()> {
        while !self.has_halted() && Some(self.line) != stop {
            limit(self.steps, MOST_STEPS, "steps")?;
            if let Some(known) = &self.program.loops[self.line]
                && !stop.is_some_and(|stop| known.lines.contains(&stop))
                && let Some(cost) = known.cost(&self.registers)
            {
                self.steps += cost;
                limit(self.steps, MOST_STEPS, "steps")?;
                known.skip(&mut self.registers);
                self.follow_pointer();
            } else {
                self.step()?;
            }
        }
        Ok(())
    }
}

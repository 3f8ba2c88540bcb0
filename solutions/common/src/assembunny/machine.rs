//! Running a program.

use aoc_core::prelude::*;

use super::budget::Budget;
use super::loops::{self, Verdict};
use super::program::{Instruction, Operand, Program, Registers};

/// Why a machine has stopped running.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Stop {
    /// It has left the program, at either end.
    Halted,
    /// It has sent this value, and can run on.
    Sent(i64),
    /// It is certain never to halt or send again.
    Stuck,
}

/// A computer that skips the loops that it can prove.
#[derive(Clone)]
pub struct Machine {
    code: Vec<Instruction>,
    line: usize,
    registers: Registers,
    /// Whether each register's value can make a difference to what the program does.
    matters: [bool; 4],
}

impl Machine {
    /// A machine at the first line. Loading the program counts as a step for each line.
    pub fn new(program: &Program, registers: Registers, budget: &mut Budget) -> Result<Self> {
        let code = program.0.clone();
        budget.spend(code.len())?;
        let matters = std::array::from_fn(|register| code.iter().any(|it| it.depends_on(register)));
        Ok(Self { code, line: 0, registers, matters })
    }

    /// What a program that sends nothing leaves in register `a`.
    pub fn result_of(program: &Program, registers: Registers) -> Result<i64> {
        let mut budget = Budget::default();
        let mut machine = Self::new(program, registers, &mut budget)?;
        match machine.run(&mut budget)? {
            Stop::Halted => Ok(machine.registers[0]),
            Stop::Sent(value) => bail!("the program sends {value}, but nothing listens"),
            Stop::Stuck => bail!("the program never halts: it loops at line {}", machine.line + 1),
        }
    }

    /// Whether the two machines are certain to send the same from here on.
    pub fn has_same_future(&self, other: &Self, budget: &mut Budget) -> Result<bool> {
        let agree_on = |at: usize| !self.matters[at] || self.registers[at] == other.registers[at];
        if self.line != other.line || !(0..4).all(agree_on) {
            return Ok(false);
        }
        budget.spend(self.code.len())?;
        Ok(self.code == other.code)
    }

    /// Runs until the next stop.
    pub fn run(&mut self, budget: &mut Budget) -> Result<Stop> {
        let mut repeats = RepeatFinder::default();
        while let Some(&instruction) = self.code.get(self.line) {
            budget.spend(1)?;
            match instruction {
                Instruction::Copy { from, to } => self.write(to, self.read(from)),
                Instruction::Increase(x) => self.write(x, self.read(x) + 1),
                Instruction::Decrease(x) => self.write(x, self.read(x) - 1),
                Instruction::Toggle(offset) => {
                    let target = self.line_at(offset);
                    if let Some(other) = self.code.get_mut(target) {
                        *other = other.toggled();
                        repeats = RepeatFinder::default();
                    }
                }
                Instruction::Out(x) => {
                    self.line += 1;
                    return Ok(Stop::Sent(self.read(x)));
                }
                Instruction::JumpUnlessZero { test, .. } if self.read(test) == 0 => {}
                Instruction::JumpUnlessZero { offset, .. } => {
                    let target = self.line_at(offset);
                    let verdict = if target > self.line {
                        Verdict::Unproved
                    } else if repeats.has_seen(self.line, &self.registers) {
                        Verdict::Endless
                    } else {
                        loops::examine(&self.code[target..=self.line], &self.registers, budget)?
                    };
                    match verdict {
                        Verdict::Skip(registers) => self.registers = registers,
                        Verdict::Endless => return Ok(Stop::Stuck),
                        Verdict::Unproved => self.line = target,
                    }
                    continue;
                }
            }
            self.line += 1;
        }
        Ok(Stop::Halted)
    }

    fn read(&self, operand: Operand) -> i64 {
        operand.value(&self.registers)
    }

    fn write(&mut self, operand: Operand, value: i64) {
        if let Operand::Register(register) = operand {
            self.registers[register] = value;
        }
    }

    /// A line before the first is as far outside the program as one after the last.
    fn line_at(&self, offset: Operand) -> usize {
        let line = self.read(offset).saturating_add(self.line as i64);
        usize::try_from(line).unwrap_or(usize::MAX)
    }
}

/// Notices a state that comes back, by keeping the 1st, 2nd, 4th, 8th and so on (Brent's method).
#[derive(Default)]
struct RepeatFinder {
    kept: Option<(usize, Registers)>,
    count: u64,
}

impl RepeatFinder {
    fn has_seen(&mut self, line: usize, registers: &Registers) -> bool {
        if self.kept == Some((line, *registers)) {
            return true;
        }
        self.count += 1;
        if self.count.is_power_of_two() {
            self.kept = Some((line, *registers));
        }
        false
    }
}

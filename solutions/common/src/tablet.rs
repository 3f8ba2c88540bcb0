//! The machine of 2017, days 18 and 23: registers with a letter each, and a few instructions.
//!
//! A jump to before the first line ends the program, as one past the last does. Languages disagree on the
//! remainder of numbers with different signs, and the puzzle does not say, so that is an error.

use std::ops::{Index, IndexMut};

use aoc_core::limit;
use aoc_core::prelude::*;

/// A real program takes under a million.
const MOST_STEPS: u64 = 40_000_000;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Register(u8);

impl Register {
    /// Takes a letter from `a` to `z`.
    pub const fn named(letter: u8) -> Self {
        Self(letter - b'a')
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Operand {
    Register(Register),
    Number(i64),
}

impl From<Register> for Operand {
    fn from(register: Register) -> Self {
        Self::Register(register)
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Instruction {
    Set(Register, Operand),
    Add(Register, Operand),
    Sub(Register, Operand),
    Mul(Register, Operand),
    Mod(Register, Operand),
    /// Jumps by the second if the first is greater than zero.
    Jgz(Operand, Operand),
    /// Jumps by the second if the first is not zero.
    Jnz(Operand, Operand),
    Snd(Operand),
    Rcv(Register),
}

/// Reads a program that may use these `operations`, and the registers from `a` to `last_register`.
pub fn parse(text: &str, operations: &[&str], last_register: u8) -> Result<Vec<Instruction>> {
    let program = parse!(text, lines(instruction),
    instruction = one_of(
        "set {x:register} {y:operand}" => Instruction::Set(x, y),
        "add {x:register} {y:operand}" => Instruction::Add(x, y),
        "sub {x:register} {y:operand}" => Instruction::Sub(x, y),
        "mul {x:register} {y:operand}" => Instruction::Mul(x, y),
        "mod {x:register} {y:operand}" => Instruction::Mod(x, y),
        "jgz {x:operand} {y:operand}" => Instruction::Jgz(x, y),
        "jnz {x:operand} {y:operand}" => Instruction::Jnz(x, y),
        "snd {x:operand}" => Instruction::Snd(x),
        "rcv {x:register}" => Instruction::Rcv(x),
    ),
    operand = one_of("{x:register}" => Operand::Register(x), "{x:i64}" => Operand::Number(x)),
    register = "{letter:[a-z]}" => {
        ensure!(letter <= last_register, "expected a register up to `{}`", char::from(last_register));
        Register::named(letter)
    })?;
    let mut used = text.lines().filter_map(|line| line.split_whitespace().next());
    match used.find(|name| !operations.contains(name)) {
        Some(name) => Err(Error::at(name, format!("this puzzle has no `{name}`"))),
        None => Ok(program),
    }
}

/// What the machine leaves to its caller. After `Snd` and `Rcv` it has already moved on to the next line.
pub enum Event {
    Snd(i64),
    Rcv(Register),
    End,
}

/// Index it with a `Register` to read or change that.
pub struct Machine<'a> {
    program: &'a [Instruction],
    registers: [i64; 26],
    line: i64,
    steps: u64,
    /// How often `mul` has run.
    pub multiplications: u128,
}

impl<'a> Machine<'a> {
    pub fn new(program: &'a [Instruction]) -> Self {
        Self { program, registers: [0; 26], line: 0, steps: 0, multiplications: 0 }
    }

    /// Counted from 0. There is none once the program has ended.
    pub fn next_line(&self) -> Option<usize> {
        usize::try_from(self.line).ok().filter(|&line| line < self.program.len())
    }

    pub fn run(&mut self) -> Result<Event> {
        loop {
            if let Some(event) = self.step()? {
                return Ok(event);
            }
        }
    }

    /// Runs one instruction.
    pub fn step(&mut self) -> Result<Option<Event>> {
        let Some(line) = self.next_line() else { return Ok(Some(Event::End)) };
        self.count_steps(1)?;
        let mut event = None;
        let mut offset = 1;
        match self.program[line] {
            Instruction::Set(x, y) => self[x] = self.value(y),
            Instruction::Add(x, y) => self[x] += self.value(y),
            Instruction::Sub(x, y) => self[x] -= self.value(y),
            Instruction::Mul(x, y) => {
                self[x] *= self.value(y);
                self.multiplications += 1;
            }
            Instruction::Mod(x, y) => self[x] = remainder(self[x], self.value(y), line)?,
            Instruction::Jgz(x, y) if self.value(x) > 0 => offset = self.value(y),
            Instruction::Jnz(x, y) if self.value(x) != 0 => offset = self.value(y),
            Instruction::Jgz(..) | Instruction::Jnz(..) => {}
            Instruction::Snd(x) => event = Some(Event::Snd(self.value(x))),
            Instruction::Rcv(x) => event = Some(Event::Rcv(x)),
        }
        self.jump(offset);
        Ok(event)
    }

    pub fn jump(&mut self, offset: i64) {
        self.line = self.line.saturating_add(offset);
    }

    /// Counts work against the limit, also that which a caller does in the machine's place.
    pub fn count_steps(&mut self, steps: u64) -> Result<()> {
        self.steps += steps;
        limit(self.steps, MOST_STEPS, "steps of the program")
    }

    pub fn value(&self, operand: Operand) -> i64 {
        match operand {
            Operand::Register(register) => self[register],
            Operand::Number(number) => number,
        }
    }
}

fn remainder(value: i64, divisor: i64, line: usize) -> Result<i64> {
    let is_clear = |&rest: &i64| rest == 0 || (value < 0) == (divisor < 0);
    match value.checked_rem(divisor).filter(is_clear) {
        Some(rest) => Ok(rest),
        None => bail!("line {} takes {value} modulo {divisor}, which has no one meaning", line + 1),
    }
}

impl Index<Register> for Machine<'_> {
    type Output = i64;

    fn index(&self, register: Register) -> &i64 {
        &self.registers[usize::from(register.0)]
    }
}

impl IndexMut<Register> for Machine<'_> {
    fn index_mut(&mut self, register: Register) -> &mut i64 {
        &mut self.registers[usize::from(register.0)]
    }
}

//! Intcode, the computer of 2019.
//!
//! A program is a list of numbers, which is also the machine's memory. An instruction is one number and then its
//! parameters. Its last two digits say what to do, and each digit further left is the mode of one parameter:
//!
//! ```text
//!     21001, 7, 30, 2     01  add
//!                          0  position mode:  the cell at address 7
//!                          1  immediate mode: the number 30
//!                          2  relative mode:  the cell 2 past the base, which gets the sum
//! ```
//!
//! [`Machine::run`] comes back whenever the program has something to say or to ask, so a day can hold a conversation
//! with it, or with fifty of them, without threads. [`assemble`] makes the programs of our generators.

mod ascii;
mod assembler;
mod dispatch;
mod exercise;
mod memory;

use std::collections::VecDeque;

use aoc_core::limit;
use aoc_core::prelude::*;

pub use ascii::Reply;
pub use assembler::assemble;
pub use exercise::{Exercise, Features};
use memory::Memory;

/// A machine is taken never to stop after this many instructions. No real program needs a fiftieth of them.
pub const MOST_STEPS: u64 = 50_000_000;
/// The most outputs that are collected in one go.
const MOST_OUTPUTS: usize = 1_000_000;

/// Reads a program. A line may end after any comma.
pub fn parse(text: &str) -> Result<Vec<i64>> {
    parse!(text, list1(i64, one_of(",", ",\n")))
}

/// Why [`Machine::run`] has come back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Output(i64),
    NeedsInput,
    Halted,
}

/// A computer with a program in it.
#[derive(Clone)]
pub struct Machine {
    memory: Memory,
    /// The address of the next instruction.
    pointer: i64,
    /// Where relative mode counts from.
    base: i64,
    inputs: VecDeque<i64>,
    steps: u64,
    most_steps: u64,
}

impl Machine {
    pub fn new(program: &[i64]) -> Self {
        Self {
            memory: Memory::new(program),
            pointer: 0,
            base: 0,
            inputs: VecDeque::new(),
            steps: 0,
            most_steps: MOST_STEPS,
        }
    }

    /// Starts afresh, but goes on counting steps, so that one limit holds for all the runs together.
    pub fn restart(&mut self, program: &[i64]) {
        self.memory.reload(program);
        self.pointer = 0;
        self.base = 0;
        self.inputs.clear();
    }

    /// Queues an input, for when the program asks.
    pub fn send(&mut self, value: i64) {
        self.inputs.push_back(value);
    }

    /// Runs up to the next event. Call it again to go on from there.
    pub fn run(&mut self) -> Result<Event> {
        while self.steps < self.most_steps {
            self.steps += 1;
            let code = self.memory.get(self.pointer)?;
            if let Some(event) = self.dispatch(code)? {
                return Ok(event);
            }
        }
        let most = self.most_steps;
        Err(Error::over_limit(format!(
            "the program has not stopped within the limit of {most} steps"
        )))
    }

    /// Carries out the instruction at the pointer, whose first number is `code`.
    #[inline(always)]
    fn execute(&mut self, code: i64) -> Result<Option<Event>> {
        match code % 100 {
            1 => self.calculate(code, i64::checked_add)?,
            2 => self.calculate(code, i64::checked_mul)?,
            3 => {
                // The pointer stays here until there is something to read.
                let Some(input) = self.inputs.pop_front() else {
                    return Ok(Some(Event::NeedsInput));
                };
                self.write(code, 1, input)?;
                self.pointer += 2;
            }
            4 => {
                let output = self.read(code, 1)?;
                self.pointer += 2;
                return Ok(Some(Event::Output(output)));
            }
            5 => self.jump_if(code, |value| value != 0)?,
            6 => self.jump_if(code, |value| value == 0)?,
            7 => self.calculate(code, |a, b| Some(i64::from(a < b)))?,
            8 => self.calculate(code, |a, b| Some(i64::from(a == b)))?,
            9 => {
                self.base = self.past_base(self.read(code, 1)?)?;
                self.pointer += 2;
            }
            99 => return Ok(Some(Event::Halted)),
            _ => return Err(self.fault(code, "has no known opcode")),
        }
        Ok(None)
    }

    /// Works out the third parameter from the first two. `None` is an overflow.
    #[inline(always)]
    fn calculate(&mut self, code: i64, operation: impl Fn(i64, i64) -> Option<i64>) -> Result<()> {
        let result = operation(self.read(code, 1)?, self.read(code, 2)?);
        self.write(code, 3, result.ok_or_else(|| self.overflow())?)?;
        self.pointer += 4;
        Ok(())
    }

    /// Goes to the second parameter, if the first passes the test.
    #[inline(always)]
    fn jump_if(&mut self, code: i64, test: impl Fn(i64) -> bool) -> Result<()> {
        if test(self.read(code, 1)?) {
            self.pointer = self.read(code, 2)?;
        } else {
            self.pointer += 3;
        }
        Ok(())
    }

    /// The value of the parameter at `place`, which is 1, 2 or 3.
    #[inline(always)]
    fn read(&self, code: i64, place: u32) -> Result<i64> {
        let parameter = self.memory.get(self.pointer + i64::from(place))?;
        match mode(code, place) {
            0 => self.memory.get(parameter),
            1 => Ok(parameter),
            2 => self.memory.get(self.past_base(parameter)?),
            _ => Err(self.fault(code, "has an unknown mode")),
        }
    }

    /// Stores a value where the parameter at `place` points.
    #[inline(always)]
    fn write(&mut self, code: i64, place: u32, value: i64) -> Result<()> {
        let parameter = self.memory.get(self.pointer + i64::from(place))?;
        match mode(code, place) {
            0 => self.memory.set(parameter, value),
            2 => self.memory.set(self.past_base(parameter)?, value),
            _ => Err(self.fault(code, "writes in a mode that names no cell")),
        }
    }

    #[inline(always)]
    fn past_base(&self, offset: i64) -> Result<i64> {
        self.base.checked_add(offset).ok_or_else(|| self.overflow())
    }

    #[cold]
    fn fault(&self, code: i64, what: &str) -> Error {
        Error::new(format!("the instruction {code} at address {} {what}", self.pointer))
    }

    #[cold]
    fn overflow(&self) -> Error {
        Error::over_limit(format!(
            "a number passes the limit of 64 bits at address {}",
            self.pointer
        ))
    }

    /// Runs up to the next output, which has to come.
    pub fn output(&mut self) -> Result<i64> {
        match self.run()? {
            Event::Output(value) => Ok(value),
            Event::NeedsInput => bail!("the program asks for input where an output is due"),
            Event::Halted => bail!("the program halts where an output is due"),
        }
    }

    /// Runs until the program waits or halts. Gives its outputs, and which of the two it was.
    pub fn outputs(&mut self) -> Result<(Vec<i64>, Event)> {
        let mut outputs = Vec::new();
        loop {
            match self.run()? {
                Event::Output(value) => outputs.push(value),
                stop => return Ok((outputs, stop)),
            }
            limit(outputs.len(), MOST_OUTPUTS, "outputs in a row")?;
        }
    }

    /// Runs until the program halts, and gives its outputs.
    pub fn finish(&mut self) -> Result<Vec<i64>> {
        let (outputs, stop) = self.outputs()?;
        ensure!(stop == Event::Halted, "the program asks for more input than the puzzle gives it");
        Ok(outputs)
    }

    /// Changes a cell, where a puzzle says to.
    pub fn patch(&mut self, address: i64, value: i64) -> Result<()> {
        self.memory.set(address, value)
    }

    /// The cell at address 0, where the first programs leave their result.
    pub fn first_cell(&self) -> Result<i64> {
        self.memory.get(0)
    }

    /// How many instructions it has carried out.
    pub fn steps(&self) -> u64 {
        self.steps
    }

    /// Lowers the limit, to this many steps from now.
    pub fn stop_after(&mut self, steps: u64) {
        self.most_steps = self.most_steps.min(self.steps + steps);
    }
}

/// The digit of `code` that belongs to the parameter at `place`: the hundreds for the first.
#[inline(always)]
fn mode(code: i64, place: u32) -> u64 {
    code.unsigned_abs() / 10_u64.pow(place + 1) % 10
}

//! Skipping the laps of a loop that are proved to be alike.
//!
//! ```text
//! dec d
//! cpy b c     b is the same at the start of every lap, and so from here on c is too
//! dec c
//! inc a
//! jnz c -2    so this jump is taken equally often, and each lap adds the same to a and to d
//! jnz d -5    this test changes its mind only when d gets to 0
//! ```
//!
//! One lap is run on trial, with a note of how it uses the values that it starts with. Call a
//! register carried until something is copied into it. If each carried value that the lap copies
//! elsewhere is the same at the lap's end, then the next lap copies the same values. So as long as
//! laps take the same path, a register that is copied into ends each with the same value, and any
//! other gains the same amount in each.
//!
//! The path changes only when a carried register that is tested comes to 0, or leaves it. A
//! division says in which lap that first happens, and all the laps before that one are skipped.
//!
//! A trial skips inner loops in the same way. All that they depend on then counts as copied.

use aoc_core::prelude::*;

use super::budget::Budget;
use super::program::{Instruction, Operand, Registers};

/// A lap that takes more steps than this, with its inner loops skipped, is not tried to its end.
const LONGEST_LAP: usize = 1000;
/// Four registers leave no counters for loops that nest any deeper.
const DEEPEST: u32 = 4;
/// Setting up a trial takes about as long as so many steps.
const STEPS_TO_A_TRIAL: usize = 8;

/// What a trial has shown about a loop.
pub enum Verdict {
    /// After several laps the program is at the same jump again, with these registers.
    Skip(Registers),
    Endless,
    Unproved,
}

/// Examines a loop whose last line is about to jump back to its first.
pub fn examine(
    body: &[Instruction],
    registers: &Registers,
    budget: &mut Budget,
) -> Result<Verdict> {
    let lap = Lap::try_out(body, registers, DEEPEST, budget)?;
    Ok(lap.map_or(Verdict::Unproved, |lap| lap.verdict()))
}

/// One lap, from the closing jump round to that jump again.
#[derive(Default)]
struct Lap {
    start: Registers,
    end: Registers,
    is_copied_into: [bool; 4],
    /// Whether the lap depends on exactly which value the register has carried into it.
    must_return: [bool; 4],
    /// Each carried register that is tested, with the value that it had then.
    tests: Vec<(usize, i64)>,
}

impl Lap {
    /// `None` if the lap leaves the `body`, toggles, sends or is too long.
    fn try_out(
        body: &[Instruction],
        start: &Registers,
        depth: u32,
        budget: &mut Budget,
    ) -> Result<Option<Self>> {
        budget.spend(STEPS_TO_A_TRIAL)?;
        let mut lap = Self { start: *start, end: *start, ..Self::default() };
        let closing_jump = body.len() - 1;
        let mut line = closing_jump;
        for _ in 0..LONGEST_LAP {
            budget.spend(1)?;
            let Some(next) = lap.step(body, line) else { break };
            if next == closing_jump {
                return Ok(Some(lap));
            }
            let closes_inner_loop = next <= line && line != closing_jump;
            if closes_inner_loop
                && depth > 1
                && let Some(inner) = Self::try_out(&body[next..=line], &lap.end, depth - 1, budget)?
                && let Verdict::Skip(registers) = inner.verdict()
            {
                lap.take_in(&inner, registers);
            } else {
                line = next;
            }
        }
        Ok(None)
    }

    /// Runs one line, and gives the next if that is in the body.
    fn step(&mut self, body: &[Instruction], line: usize) -> Option<usize> {
        let mut offset = 1;
        match body[line] {
            Instruction::Toggle(_) | Instruction::Out(_) => return None,
            Instruction::Increase(Operand::Register(register)) => self.end[register] += 1,
            Instruction::Decrease(Operand::Register(register)) => self.end[register] -= 1,
            Instruction::Copy { from, to: Operand::Register(to) } => {
                self.end[to] = self.exact_value(from);
                self.is_copied_into[to] = true;
            }
            Instruction::JumpUnlessZero { test, offset: by } => {
                let value = test.value(&self.end);
                if let Operand::Register(register) = test
                    && !self.is_copied_into[register]
                {
                    self.tests.push((register, value));
                }
                if value != 0 {
                    offset = self.exact_value(by);
                }
            }
            _ => {}
        }
        line.checked_add_signed(offset.try_into().ok()?).filter(|&next| next < body.len())
    }

    fn exact_value(&mut self, operand: Operand) -> i64 {
        if let Operand::Register(register) = operand {
            self.depend_on(register);
        }
        operand.value(&self.end)
    }

    fn depend_on(&mut self, register: usize) {
        self.must_return[register] |= !self.is_copied_into[register];
    }

    /// Goes on from the `registers` that skipping an `inner` loop has left.
    fn take_in(&mut self, inner: &Self, registers: Registers) {
        for &(register, _) in &inner.tests {
            self.depend_on(register);
        }
        for register in 0..4 {
            if inner.must_return[register] {
                self.depend_on(register);
            }
            self.is_copied_into[register] |= inner.is_copied_into[register];
        }
        self.end = registers;
    }

    fn verdict(&self) -> Verdict {
        let gain = |register: usize| self.end[register] - self.start[register];
        if (0..4).any(|register| self.must_return[register] && gain(register) != 0) {
            return Verdict::Unproved;
        }
        // How many laps, this one included, a test comes out the same in. `None` is for ever.
        let laps_alike = |&(register, value): &(usize, i64)| match gain(register) {
            0 => None,
            _ if value == 0 || self.is_copied_into[register] => Some(1),
            gain if value % gain == 0 && -value / gain > 0 => Some(-value / gain),
            _ => None,
        };
        match self.tests.iter().filter_map(laps_alike).min() {
            None => Verdict::Endless,
            Some(1) => Verdict::Unproved,
            Some(laps) => Verdict::Skip(std::array::from_fn(|register| {
                let more =
                    if self.is_copied_into[register] { 0 } else { (laps - 1) * gain(register) };
                self.end[register] + more
            })),
        }
    }
}

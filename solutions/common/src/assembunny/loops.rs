//! The proof that every lap of a loop does the same.
//!
//! ```text
//! cpy b c     b is never written, so c gets the same value in every lap
//! inc a
//! dec c
//! jnz c -2    this depends only on c, so it is taken equally often in every lap
//! dec d
//! jnz d -5    so each lap adds the same to a, and the same to d
//! ```
//!
//! Call a value steady if it is the same in every lap: a number, a register that the loop never
//! writes, or one that has had a steady value copied into it earlier in the lap. If all that the
//! loop's body copies and tests is steady, every lap takes the same path. A register that is copied
//! into then ends each lap with the same value, and any other gains the same amount in each. One
//! lap shows those gains, and a division says how many laps are left.

use super::program::{Instruction, Operand, Registers};

/// A lap of a proved loop, which is being run in order to measure it.
#[derive(Clone, Copy)]
pub struct Lap {
    start: Registers,
    is_copied_into: [bool; 4],
}

impl Lap {
    /// Begins to measure a lap, if the proof holds for this `body`, which leaves out the closing jump.
    #[inline]
    pub fn begin(body: &[Instruction], start: &Registers) -> Option<Self> {
        let is_written = written_registers(body)?;
        let mut is_copied_into = [false; 4];
        for instruction in body {
            let is_steady = |operand| match operand {
                Operand::Number(_) => true,
                Operand::Register(register) => !is_written[register] || is_copied_into[register],
            };
            match *instruction {
                Instruction::JumpUnlessZero { test, .. } if !is_steady(test) => return None,
                Instruction::Copy { from, to: Operand::Register(to) } => {
                    if !is_steady(from) {
                        return None;
                    }
                    is_copied_into[to] = true;
                }
                _ => {}
            }
        }
        Some(Self { start: *start, is_copied_into })
    }

    /// The registers once `counter` has reached 0, given those at the `end` of this lap. `None` if
    /// it never will.
    pub fn after_last(&self, end: &Registers, counter: Operand) -> Option<Registers> {
        let gain = |register: usize| match self.is_copied_into[register] {
            true => 0,
            false => end[register] - self.start[register],
        };
        let Operand::Register(counter) = counter else { return None };
        if gain(counter) == 0 || end[counter] % gain(counter) != 0 {
            return None;
        }
        let laps_left = -end[counter] / gain(counter);
        if laps_left < 0 {
            return None;
        }
        Some(std::array::from_fn(|register| end[register] + laps_left * gain(register)))
    }
}

/// Which registers the body writes. `None` if it might leave, skip a line, toggle or send.
fn written_registers(body: &[Instruction]) -> Option<[bool; 4]> {
    let mut is_written = [false; 4];
    for (line, instruction) in (0..).zip(body) {
        match *instruction {
            Instruction::Copy { to, .. }
            | Instruction::Increase(to)
            | Instruction::Decrease(to) => {
                if let Operand::Register(register) = to {
                    is_written[register] = true;
                }
            }
            Instruction::JumpUnlessZero { offset: Operand::Number(offset), .. }
                if (-line..=0).contains(&offset) => {}
            _ => return None,
        }
    }
    Some(is_written)
}

//! The search for any program: choose the digits from the left, the best first.
//!
//! Two things cut it short. Before each choice, the rest of the program is run on spans of values, to
//! see whether `z` can still end at 0. And registers that have failed once are not tried again at the
//! same place. A number that crashes the ALU is not accepted.
//!
//! The limits are 60 million instructions run, and half a million failed states.

use aoc_core::limit;
use aoc_core::prelude::*;
use rustc_hash::FxHashSet;

use super::alu::{Instruction, Operation, Registers, Span, Z, may_accept};

const DOWNWARD: [i64; 9] = [9, 8, 7, 6, 5, 4, 3, 2, 1];
const UPWARD: [i64; 9] = [1, 2, 3, 4, 5, 6, 7, 8, 9];

/// `None` if the program accepts no number.
pub fn largest_and_smallest(program: &[Instruction]) -> Result<Option<(i64, i64)>> {
    let start = [Span::exactly(0); 4];
    let mut search = Search { order: DOWNWARD, failed: FxHashSet::default(), instructions_run: 0 };
    let largest = search.complete(program, start, 0)?;
    // What has failed fails in any order, so the second search keeps that knowledge.
    search.order = UPWARD;
    let smallest = search.complete(program, start, 0)?;
    Ok(largest.zip(smallest))
}

struct Search {
    /// The order in which digits are tried.
    order: [i64; 9],
    /// The number of instructions still to run, and the registers.
    failed: FxHashSet<(usize, [i64; 4])>,
    instructions_run: usize,
}

impl Search {
    /// The first accepted number that starts with `number`, whose digits have left these registers.
    fn complete(
        &mut self,
        mut program: &[Instruction],
        mut registers: Registers,
        number: i64,
    ) -> Result<Option<i64>> {
        // Up to the next input, every value is exact.
        let target = loop {
            let Some(&instruction) = program.split_off_first() else {
                let is_accepted = registers[Z] == Span::exactly(0);
                return Ok(is_accepted.then_some(number));
            };
            if instruction.operation == Operation::Input {
                break instruction.target;
            }
            self.count(1)?;
            let Some(result) = instruction.run(&mut registers) else { return Ok(None) };
            if result.has_overflowed() {
                return Err(Error::over_limit("a register passes the limit of 64 bits"));
            }
        };

        registers[target] = Span::DIGIT;
        let state = (program.len(), registers.map(|span| span.low));
        if self.failed.contains(&state) {
            return Ok(None);
        }
        self.count(program.len())?;
        if !may_accept(program, registers) {
            return Ok(None);
        }
        for digit in self.order {
            registers[target] = Span::exactly(digit);
            if let Some(found) = self.complete(program, registers, 10 * number + digit)? {
                return Ok(Some(found));
            }
        }
        self.failed.insert(state);
        limit(self.failed.len(), 500_000, "states, for a program that does not pair its digits")?;
        Ok(None)
    }

    fn count(&mut self, instructions: usize) -> Result<()> {
        self.instructions_run += instructions;
        let what = "instructions, for a program that does not pair its digits";
        limit(self.instructions_run, 60_000_000, what)
    }
}

//! Two nested loops that look for a number's factors, and what they come to.
//!
//! ```text
//! set inner FIRST                  do {
//! set spare outer    <──┐  <──┐        inner = FIRST
//! mul spare inner       │     │        do {
//! sub spare number      │     │
//! jnz spare 2           │     │            if outer × inner == number {
//! set flag MARK         │     │                flag = MARK
//! sub inner -1          │     │            }
//! set spare inner       │     │            inner += 1
//! sub spare number      │     │
//! jnz spare -8       ───┘     │        } while inner != number
//! sub outer -1                │        outer += 1
//! set spare outer             │
//! sub spare number            │
//! jnz spare -13      ─────────┘    } while outer != number
//! ```
//!
//! Any five different registers may play these parts, and a product or a comparison may be written either way round.

use aoc_common::tablet::Instruction::{self, Jnz, Mul, Set, Sub};
use aoc_common::tablet::Operand::{self, Number};
use aoc_common::tablet::{Machine, Register};
use aoc_core::prelude::*;
use itertools::Itertools;

const LINES: usize = 14;

pub struct FactorSearch {
    number: Register,
    outer: Register,
    inner: Register,
    flag: Register,
    spare: Register,
    first_inner: i64,
    mark: i64,
}

impl FactorSearch {
    pub fn at_start_of(program: &[Instruction]) -> Option<Self> {
        let lines = program.get(..LINES)?;
        // Take each register from one line that names it, and then see if all the lines agree.
        let Set(inner, Number(first_inner)) = lines[0] else { return None };
        let Sub(spare, Operand::Register(number)) = lines[3] else { return None };
        let Set(flag, Number(mark)) = lines[5] else { return None };
        let Sub(outer, _) = lines[10] else { return None };

        let combines = |line: usize,
                        operation: fn(Register, Operand) -> Instruction,
                        a: Register,
                        b: Register| {
            let written =
                |a: Register, b: Register| [Set(spare, a.into()), operation(spare, b.into())];
            let found = &lines[line..line + 2];
            found == written(a, b) || found == written(b, a)
        };
        let jumps = |line: usize, offset: i64| lines[line] == Jnz(spare.into(), Number(offset));
        let counts_up = |line: usize, counter: Register, back: i64| {
            lines[line] == Sub(counter, Number(-1))
                && combines(line + 1, Sub, counter, number)
                && jumps(line + 3, back)
        };
        let is_search = [number, outer, inner, flag, spare].iter().all_unique()
            && combines(1, Mul, outer, inner)
            && jumps(4, 2)
            && counts_up(6, inner, -8)
            && counts_up(10, outer, -13);
        is_search.then_some(Self { number, outer, inner, flag, spare, first_inner, mark })
    }

    /// A counter that starts at the number or above would never come to it. Counters below 1 are left to the machine.
    pub fn will_end(&self, machine: &Machine) -> bool {
        let below_number = 1..machine[self.number];
        below_number.contains(&machine[self.outer]) && below_number.contains(&self.first_inner)
    }

    /// Leaves the machine just as the loops would.
    pub fn skip(&self, machine: &mut Machine) -> Result<()> {
        let number = machine[self.number];
        let outers = machine[self.outer]..number;
        let inners = self.first_inner..number;
        machine.count_steps(number.isqrt() as u64)?;

        // Of two factors, one is no larger than the square root.
        let is_tried = |a: i64, b: i64| outers.contains(&a) && inners.contains(&b);
        let mut small_factors = (1..=number.isqrt()).filter(|factor| number % factor == 0);
        if small_factors
            .any(|small| is_tried(small, number / small) || is_tried(number / small, small))
        {
            machine[self.flag] = self.mark;
        }
        machine.multiplications +=
            (number - outers.start) as u128 * (number - inners.start) as u128;
        machine[self.outer] = number;
        machine[self.inner] = number;
        machine[self.spare] = 0;
        machine.jump(LINES as i64);
        Ok(())
    }
}

//! Two nested loops that look for a number's factors, and what they come to.
//!
//! ```text
//! do {
//!     inner = FIRST
//!     do {
//!         if outer × inner == number {     the difference is worked out in a spare register
//!             flag = MARK
//!         }
//!         step inner
//!     } while inner != END
//!     step outer
//! } while outer != END
//! ```
//!
//! Both counters go up by ones to the number, as in real programs, or both go down by ones to 0. Any five different
//! registers may play these parts. A product, or a counter's comparison, may be written either way round, and `inner`
//! may take its step as soon as the product is made.

use std::ops::Range;

use aoc_common::tablet::Instruction::{self, Jnz, Mul, Set, Sub};
use aoc_common::tablet::Operand::{self, Number};
use aoc_common::tablet::{Machine, Register};
use aoc_core::prelude::*;
use itertools::Itertools;

/// The line that sets `inner`, five that try a pair, and the step of `inner`.
const OPENING_LINES: usize = 7;

pub struct FactorSearch {
    number: Register,
    outer: Register,
    inner: Register,
    flag: Register,
    spare: Register,
    first_inner: Operand,
    mark: i64,
    counts_up: bool,
}

impl FactorSearch {
    pub fn at_start_of(program: &[Instruction]) -> Option<Self> {
        let (opening, rest) = program.split_at_checked(OPENING_LINES)?;
        let Set(inner, first_inner) = opening[0] else { return None };

        // The step may stand after the product, after the difference or after the mark.
        let is_step = |&line: &usize| matches!(opening[line], Sub(to, Number(_)) if to == inner);
        let step_line = [3, 4, 6].into_iter().find(is_step)?;
        let mut trial = opening[1..].to_vec();
        let Sub(_, Number(step @ (-1 | 1))) = trial.remove(step_line - 1) else { return None };

        // Take each register from one line that names it, and then see if all the lines agree.
        let Set(spare, Operand::Register(left)) = trial[0] else { return None };
        let Mul(_, Operand::Register(right)) = trial[1] else { return None };
        let Sub(_, Operand::Register(number)) = trial[2] else { return None };
        let Set(flag, Number(mark)) = trial[4] else { return None };
        let outer = if left == inner { right } else { left };
        let counts_up = step == -1;
        let search = Self { number, outer, inner, flag, spare, first_inner, mark, counts_up };

        let tries_a_pair = [left, right].contains(&inner)
            && trial[1..4]
                == [
                    Mul(spare, right.into()),
                    Sub(spare, number.into()),
                    Jnz(spare.into(), Number(2)),
                ];
        let changing = [outer, inner, flag, spare];
        let inner_starts_alike = changing.iter().all(|&register| first_inner != register.into());
        let are_different = changing.iter().chain([&number]).all_unique();

        let (inner_test, rest) = rest.split_at_checked(search.test_lines())?;
        let (&outer_step, rest) = rest.split_first()?;
        let outer_test = rest.get(..search.test_lines())?;
        let inner_lap = OPENING_LINES - 1 + search.test_lines();
        let closes_both_loops = search.closes_loop(inner_test, inner, inner_lap)
            && outer_step == Sub(outer, Number(step))
            && search.closes_loop(outer_test, outer, search.lines());

        let is_search = tries_a_pair && inner_starts_alike && are_different && closes_both_loops;
        is_search.then_some(search)
    }

    /// A jump can test for 0 by itself, but a test for the number takes two lines before it.
    fn test_lines(&self) -> usize {
        if self.counts_up { 3 } else { 1 }
    }

    fn lines(&self) -> usize {
        OPENING_LINES + self.test_lines() + 1 + self.test_lines()
    }

    /// Whether the `test` repeats a lap of so many lines, its own included, until the `counter` is at its end.
    fn closes_loop(&self, test: &[Instruction], counter: Register, lap: usize) -> bool {
        let back = Number(1 - lap as i64);
        if !self.counts_up {
            return test == [Jnz(counter.into(), back)];
        }
        let spare = self.spare;
        let compares = |a: Register, b: Register| {
            test == [Set(spare, a.into()), Sub(spare, b.into()), Jnz(spare.into(), back)]
        };
        compares(counter, self.number) || compares(self.number, counter)
    }

    /// The values that a counter takes, if it starts at `first`.
    fn values_from(&self, first: Operand, machine: &Machine) -> Range<i64> {
        let first = machine.value(first);
        if self.counts_up { first..machine[self.number] } else { 1..first + 1 }
    }

    /// A counter that starts at its end or beyond would never come to it. Values below 1 are left to the machine.
    pub fn will_end(&self, machine: &Machine) -> bool {
        let ends = |first: Operand| {
            let values = self.values_from(first, machine);
            values.start >= 1 && !values.is_empty()
        };
        machine[self.number] >= 1 && ends(self.outer.into()) && ends(self.first_inner)
    }

    /// Leaves the machine just as the loops would.
    pub fn skip(&self, machine: &mut Machine) -> Result<()> {
        let number = machine[self.number];
        let outers = self.values_from(self.outer.into(), machine);
        let inners = self.values_from(self.first_inner, machine);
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
            (outers.end - outers.start) as u128 * (inners.end - inners.start) as u128;
        let end = if self.counts_up { number } else { 0 };
        machine[self.outer] = end;
        machine[self.inner] = end;
        // What was worked out last is the outer test's difference, or that between 1 × 1 and the number.
        machine[self.spare] = if self.counts_up { 0 } else { 1 - number };
        machine.jump(self.lines() as i64);
        Ok(())
    }
}

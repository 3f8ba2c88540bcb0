//! Bridge Repair: each equation has lost its operators, which are worked from left to right. Add up
//! the test values that `+` and `*` can make. Part 2 also has `||`, which joins digits.
//!
//! Going forward, every operator is possible at every place. Going backward, few are: the last
//! number can have been multiplied in only if it divides the value, and joined on only if the
//! value ends in it. So undo the numbers from the right, and list what the rest would have to make:
//!
//! ```text
//!     348: 5 12 2 4
//!
//!     undo 4      348 - 4 = 344     348 / 4 = 87
//!     undo 2      344 - 2 = 342     344 / 2 = 172     87 - 2 = 85
//!     undo 12     342 - 12 = 330    172 - 12 = 160    85 - 12 = 73
//! ```
//!
//! None of these is the first number, 5, so this equation cannot be made true.

mod inputs;
mod plain;

use aoc_core::{limit, prelude::*};

/// A shorter list of targets is quicker to keep with its repeats.
const WORTH_SORTING: usize = 64;
const MOST_TARGETS: usize = 10_000_000;

struct Equation {
    value: u64,
    /// At least one.
    numbers: Vec<u64>,
}

#[input]
fn equations(text: &str) -> Result<Vec<Equation>> {
    parse!(text, lines("{value}: {numbers:u64 ...}" => {
        ensure!(!numbers.is_empty(), "this equation has no numbers");
        Equation { value, numbers }
    }))
}

#[day(7, part = 1, answer = 30590476890484, with(can_join = false))]
#[example(answer = 407)]
#[day(7, part = 2, answer = 209192504405570, with(can_join = true))]
#[example(answer = 2554)]
fn calibration(equations: &[Equation], can_join: bool) -> Result<u128> {
    let mut search = Search { can_join, ..Search::default() };
    let mut total = 0;
    for equation in equations {
        if search.can_be_true(equation)? {
            total += u128::from(equation.value);
        }
    }
    Ok(total)
}

/// One search serves all the equations, so that its lists are allocated only once.
#[derive(Default)]
struct Search {
    can_join: bool,
    /// The equation is true if the numbers that are not yet undone can make any of these.
    targets: Vec<u64>,
    next_targets: Vec<u64>,
    targets_tried: usize,
}

impl Search {
    fn can_be_true(&mut self, equation: &Equation) -> Result<bool> {
        self.targets.clear();
        self.targets.push(equation.value);
        for &number in equation.numbers[1..].iter().rev() {
            // Times zero, anything makes zero.
            if number == 0 && self.targets.contains(&0) {
                return Ok(true);
            }
            self.targets_tried += self.targets.len();
            limit(self.targets_tried, MOST_TARGETS, "partial results")?;
            self.undo(number);
        }
        Ok(self.targets.contains(&equation.numbers[0]))
    }

    /// Replaces each target by all that an operator and `number` can turn into it.
    fn undo(&mut self, number: u64) {
        let next = &mut self.next_targets;
        for target in self.targets.drain(..) {
            if target >= number {
                next.push(target - number);
            }
            if number != 0 && target % number == 0 {
                next.push(target / number);
            }
            if self.can_join
                && let Some(start) = without_ending(target, number)
            {
                next.push(start);
            }
        }
        // Unless repeats are dropped, a long row of ones doubles the list at every step.
        if next.len() > WORTH_SORTING {
            next.sort_unstable();
            next.dedup();
        }
        std::mem::swap(&mut self.targets, next);
    }
}

/// What is left of `value` if its last digits are `ending`: 123 for 12345 and 45.
fn without_ending(value: u64, ending: u64) -> Option<u64> {
    let digits = ending.max(1).ilog10() + 1;
    let shift = 10_u64.checked_pow(digits)?;
    if value % shift == ending { Some(value / shift) } else { None }
}

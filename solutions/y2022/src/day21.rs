//! Monkey Math: most monkeys never hear from `humn`, so their numbers are worked out once, for
//! both parts. That leaves a short list of sums. Part 1 does them in order; part 2 undoes them
//! from `root` down, which also works where `humn` is in a divisor.
//!
//! Arithmetic is exact, in 128 bits. In part 2, `root` must hear `humn` by one route only.

mod reference;
mod troop;

use aoc_core::prelude::*;
use troop::Operator::{Add, Divide, Multiply, Subtract};
use troop::{Job, Operator, Troop};

#[derive(Clone, Copy, Debug)]
enum Term {
    Number(i128),
    Human,
    /// The result of that entry of [`Riddle::sums`].
    Sum(usize),
}

#[derive(Debug)]
struct Sum<'t> {
    monkey: &'t str,
    left: Term,
    operator: Operator,
    right: Term,
}

#[derive(Debug)]
struct Riddle<'t> {
    /// The jobs that wait for `humn`, each after those that it needs. The last is `root`'s.
    sums: Vec<Sum<'t>>,
    /// What the list says that `humn` yells.
    human: i128,
    root: Term,
}

#[input]
fn riddle(text: &str) -> Result<Riddle<'_>> {
    crate::check_length(text)?;
    let monkeys = parse!(text, lines("{}: {:job}"),
        job = one_of("{n}" => Job::Yell(n), "{a} {op:operator} {b}" => Job::Work(a, op, b)),
        operator = one_of("+" => Add, "-" => Subtract, "*" => Multiply, "/" => Divide))?;
    let troop = Troop::new(&monkeys)?;

    let mut terms = vec![Term::Human; monkeys.len()];
    let (mut sums, mut human) = (Vec::new(), 0);
    for index in troop.heard_by_root()? {
        let monkey = monkeys[index].0;
        terms[index] = match troop.jobs[index] {
            Job::Yell(number) => Term::Number(number.into()),
            Job::Work(left, operator, right) => {
                let sum = Sum { monkey, left: terms[left], operator, right: terms[right] };
                match (sum.left, sum.right) {
                    (Term::Number(a), Term::Number(b)) if index != troop.root => {
                        Term::Number(sum.apply(a, b)?)
                    }
                    _ => {
                        sums.push(sum);
                        Term::Sum(sums.len() - 1)
                    }
                }
            }
        };
        if let (true, Term::Number(number)) = (Some(index) == troop.human, terms[index]) {
            (human, terms[index]) = (number, Term::Human);
        }
    }
    Ok(Riddle { sums, human, root: terms[troop.root] })
}

#[day(21, part = 1, answer = 62792)]
#[example(answer = 94)]
fn root_yells(riddle: &Riddle) -> Result<i128> {
    let value = |term, results: &[i128]| match term {
        Term::Number(number) => number,
        Term::Human => riddle.human,
        Term::Sum(index) => results[index],
    };
    let mut results = Vec::with_capacity(riddle.sums.len());
    for sum in &riddle.sums {
        results.push(sum.apply(value(sum.left, &results), value(sum.right, &results))?);
    }
    Ok(value(riddle.root, &results))
}

#[day(21, part = 2, answer = 632217602720)]
#[example(answer = 33)]
fn human_yells(riddle: &Riddle) -> Result<i128> {
    let root = riddle.sums.last().ok_or("root has no two numbers to compare")?;
    // Two numbers are equal when their difference is zero.
    let (mut unknown, mut target) = Sum { operator: Subtract, ..*root }.undo(0)?;
    while let Term::Sum(index) = unknown {
        (unknown, target) = riddle.sums[index].undo(target)?;
    }
    Ok(target)
}

impl Sum<'_> {
    #[inline(always)]
    fn apply(&self, a: i128, b: i128) -> Result<i128> {
        self.within_limit(match self.operator {
            Add => a.checked_add(b),
            Subtract => a.checked_sub(b),
            Multiply => a.checked_mul(b),
            Divide if b == 0 => return Err(self.blame("divides by zero")),
            Divide if a.wrapping_rem(b) != 0 => {
                return Err(self.blame(&format!("divides {a} by {b}, which is not exact")));
            }
            Divide => a.checked_div(b),
        })
    }

    /// The term that waits for `humn`, and what it must be for this sum to give `target`.
    fn undo(&self, target: i128) -> Result<(Term, i128)> {
        let (unknown, known, unknown_is_left) = match (self.left, self.right) {
            (Term::Number(_), Term::Number(_)) => return Err(self.blame("never hears from humn")),
            (unknown, Term::Number(known)) => (unknown, known, true),
            (Term::Number(known), unknown) => (unknown, known, false),
            _ => return Err(self.blame("hears humn on both sides, and the limit is one route")),
        };
        let no_solution = || self.blame(&format!("can never yell {target}: there is no solution"));
        let quotient = |a: i128, b: i128| match (a, b) {
            (0, 0) => {
                Err(self.blame("yells 0 whatever it hears: there are many solutions or none"))
            }
            _ if b == 0 || a.wrapping_rem(b) != 0 => Err(no_solution()),
            _ => self.within_limit(a.checked_div(b)),
        };
        let value = match (self.operator, unknown_is_left) {
            (Add, _) => self.within_limit(target.checked_sub(known))?,
            (Subtract, true) => self.within_limit(target.checked_add(known))?,
            (Subtract, false) => self.within_limit(known.checked_sub(target))?,
            (Multiply, _) => quotient(target, known)?,
            (Divide, true) if known == 0 => return Err(self.blame("divides by zero")),
            (Divide, true) => self.within_limit(target.checked_mul(known))?,
            (Divide, false) if known == 0 && target != 0 => return Err(no_solution()),
            (Divide, false) => quotient(known, target)?,
        };
        Ok((unknown, value))
    }

    fn within_limit(&self, number: Option<i128>) -> Result<i128> {
        number.ok_or_else(|| self.blame("needs a number past the limit of 128 bits"))
    }

    #[cold]
    fn blame(&self, fault: &str) -> Error {
        Error::at(self.monkey, format!("{} {fault}", self.monkey))
    }
}

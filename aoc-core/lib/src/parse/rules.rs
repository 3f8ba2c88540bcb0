//! Where a pattern calls out: to a rule that it is inside, and to `=> expr`.

use std::cell::Cell;
use std::fmt::Display;
use std::marker::PhantomData;

use super::budget::RETRY;
use super::from_str::{Fallback, Preferred};
use super::{Input, MISS, Scanner, Step, Stop, place};
use crate::Error;

const MAX_DEPTH: usize = 500;
/// Three quarters of a test thread's stack. Only very large values reach it before `MAX_DEPTH`.
const MAX_STACK: usize = 3 << 19;

type Rule<'r, 't, T> = &'r dyn Fn(Input<'t>) -> Step<'t, T>;

/// Lets a rule call itself. Rules are closures, to see the caller's locals, and a closure has no name.
pub struct Recursive<'r, 't, T> {
    rule: Cell<Option<Rule<'r, 't, T>>>,
    depth: Cell<usize>,
    stack_start: usize,
}

impl<'r, 't, T> Recursive<'r, 't, T> {
    /// Made before the rule, which borrows it.
    #[must_use]
    pub fn undefined() -> Self {
        Self { rule: Cell::new(None), depth: Cell::new(0), stack_start: stack_position() }
    }

    /// Closes the loop.
    pub fn define(&self, rule: Rule<'r, 't, T>) {
        self.rule.set(Some(rule));
    }

    /// Runs the rule one level deeper.
    #[inline]
    pub fn call(&self, scanner: &Scanner<'t>, input: Input<'t>) -> Step<'t, T> {
        let depth = self.depth.get();
        if depth >= MAX_DEPTH || stack_position().abs_diff(self.stack_start) > MAX_STACK {
            return Err(too_deep(scanner, input, depth));
        }
        scanner.spend(input, RETRY)?;
        self.depth.set(depth + 1);
        let step = self.rule.get().expect("rules are defined before the pattern runs")(input);
        self.depth.set(depth);
        step
    }
}

#[inline]
fn stack_position() -> usize {
    let local = 0_u8;
    (&raw const local).addr()
}

#[cold]
fn too_deep<'t>(scanner: &Scanner<'t>, input: Input<'t>, depth: usize) -> Stop {
    let cause =
        if depth < MAX_DEPTH { ", which fills the stack with values this large" } else { "" };
    scanner.abort(input, &format_args!("this is nested more than {depth} deep{cause}"))
}

/// What a `?` in `=> expr` turns its error into. `Rank` is explained in [`super::from_str`].
pub struct Rejection<Rank>(Error, PhantomData<Rank>);

/// This keeps the error's place and its cause.
impl<E: Into<Error>> From<E> for Rejection<Preferred> {
    #[cold]
    fn from(error: E) -> Self {
        Self(error.into(), PhantomData)
    }
}

/// Any other error may borrow from the text, so only its message is kept.
impl<E: Display> From<E> for Rejection<Fallback> {
    #[cold]
    fn from(error: E) -> Self {
        Self(Error::new(error), PhantomData)
    }
}

impl<'t> Scanner<'t> {
    /// The value of `=> expr`, for a template that matched from `start` to `rest`.
    #[inline]
    pub fn convert<T, Rank>(
        &self,
        start: Input<'t>,
        rest: Input<'t>,
        value: Result<T, Rejection<Rank>>,
        _: Rank,
    ) -> Step<'t, T> {
        value.map(|value| (rest, value)).map_err(|Rejection(error, _)| {
            self.reject(start, rest, place(rest), error);
            MISS
        })
    }

    /// Turns down the match from `start` to `rest`. `error` is shown unless something gets past `reach`.
    #[cold]
    pub(super) fn reject(&self, start: Input<'t>, rest: Input<'t>, reach: usize, error: Error) {
        // A list that ends the match has looked for one more item past any trailing blanks.
        let reach = reach.max(place(self.skip_blanks(rest)));
        self.budget.take(error.message().len());
        self.furthest.complain(place(self.skip_blanks(start)).min(place(rest)), reach, error);
    }
}

//! Where a pattern calls out: to a rule that it is inside, to `=> expr`, and to a nom parser.

use std::cell::Cell;
use std::fmt::Display;

use super::budget::RETRY;
use super::failure::Expected;
use super::{Input, MISS, Scanner, Scope, Step, Stop, place};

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

/// What a `?` in `=> expr` turns its error into.
pub struct Rejection(String);

impl<E: Display> From<E> for Rejection {
    #[cold]
    fn from(error: E) -> Self {
        Self(error.to_string())
    }
}

impl<'t> Scanner<'t> {
    /// The value of `=> expr`, for a template that matched from `start` to `rest`.
    #[inline]
    pub fn convert<T>(
        &self,
        start: Input<'t>,
        rest: Input<'t>,
        value: Result<T, Rejection>,
    ) -> Step<'t, T> {
        match value {
            Ok(value) => Ok((rest, value)),
            Err(rejection) => Err(self.reject(start, rest, rejection)),
        }
    }

    #[cold]
    fn reject(&self, start: Input<'t>, rest: Input<'t>, Rejection(message): Rejection) -> Stop {
        // A list that ends the template has looked for one more item past any trailing blanks.
        let reach = place(self.skip_blanks(rest));
        self.budget.take(message.len());
        self.furthest.complain(place(self.skip_blanks(start)).min(place(rest)), reach, message);
        MISS
    }

    /// `nom(parser)`. It sees only the text within `scope`.
    pub fn nom<P>(
        &self,
        input: Input<'t>,
        scope: Scope,
        description: &'static str,
        mut parser: P,
    ) -> Step<'t, P::Output>
    where
        P: nom::Parser<&'t str, Error = nom::error::Error<&'t str>>,
    {
        let text = self.piece(input, self.split_scope(input, scope).0.len());
        let at =
            |rest: &str| &input[text.floor_char_boundary(text.len().saturating_sub(rest.len()))..];
        let (rest, outcome) = match parser.parse_complete(text) {
            Ok((rest, value)) => (at(rest), Some(value)),
            Err(nom::Err::Error(error)) => (at(error.input), None),
            Err(nom::Err::Incomplete(_)) => (at(""), None),
            Err(nom::Err::Failure(error)) => {
                return Err(self.abort(at(error.input), &format_args!("expected {description}")));
            }
        };
        self.spend_if_long(input, input.len() - rest.len())?;
        match outcome {
            Some(value) => Ok((rest, value)),
            None => Err(self.miss(rest, Expected::Thing(description))),
        }
    }
}

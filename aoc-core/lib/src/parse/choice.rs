//! `one_of` and `{:rule?}`.

use nom::Parser;
use nom::combinator::opt;

use super::{Input, MISS, Scanner, Scope, Step, Stop, attempt};

/// `{:rule?}`
#[inline]
pub fn optional<'t, T>(
    input: Input<'t>,
    item: impl FnMut(Input<'t>) -> Step<'t, T>,
) -> Step<'t, Option<T>> {
    opt(item).parse_complete(input)
}

/// Lets `one_of` go on after an alternative that did not match.
#[inline]
pub fn unless_fatal(stop: Stop) -> Result<(), Stop> {
    attempt::<()>(Err(stop)).map(drop)
}

/// Whether a match from `input` to `rest` wins whatever the alternatives after it do.
#[inline]
#[must_use]
pub fn is_final(input: Input<'_>, rest: Input<'_>, has_rivals: bool, rivals_in_line: bool) -> bool {
    let ends_line = || matches!(rest, [] | [b'\n', ..] | [b'\r', b'\n', ..]);
    rest.len() < input.len() && (!has_rivals || rivals_in_line && ends_line())
}

/// The best match so far among the alternatives of a `one_of`.
pub struct Longest<'t, T>(Option<(Input<'t>, T)>);

impl<'t, T> Longest<'t, T> {
    /// Before any alternative has run.
    #[inline]
    #[must_use]
    pub fn none() -> Self {
        Self(None)
    }

    /// Gives one plain type error if alternatives differ in type.
    #[inline]
    pub fn of_its_type(&self, value: T) -> T {
        value
    }

    /// Whether a match that leaves `rest` is the longest yet.
    #[inline]
    pub fn is_beaten(&self, rest: Input<'t>) -> bool {
        self.0.as_ref().is_none_or(|(best, _)| rest.len() < best.len())
    }

    /// Takes a match as the longest yet.
    #[inline]
    pub fn keep(&mut self, rest: Input<'t>, value: T) {
        self.0 = Some((rest, value));
    }

    /// The winner. Alternatives that were skipped for their first words have yet to say what they
    /// expected, which matters unless the winner got further: `openings` has those words.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn finish(
        self,
        scanner: &Scanner<'t>,
        input: Input<'t>,
        openings: &[&'static str],
        wrap: Scope,
    ) -> Step<'t, T> {
        if self.0.as_ref().is_none_or(|(rest, _)| rest.len() == input.len()) {
            for opening in openings {
                let _ = scanner.text(input, opening, wrap);
            }
        }
        self.0.ok_or(MISS)
    }
}

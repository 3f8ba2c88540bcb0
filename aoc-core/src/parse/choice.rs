//! `one_of` and `{:rule?}`.

use super::{Input, MISS, Scanner, Scope, Step, Stop, attempt};

/// `{:rule?}`, given what the rule did at `input`.
#[inline]
pub fn optional<'t, T>(input: Input<'t>, step: Step<'t, T>) -> Step<'t, Option<T>> {
    Ok(attempt(step)?.map_or((input, None), |(rest, value)| (rest, Some(value))))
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

    /// Keeps an alternative's match if it is the longest yet.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn offer(&mut self, step: Step<'t, T>) -> Result<(), Stop> {
        if let Some((rest, value)) = attempt(step)?
            && self.0.as_ref().is_none_or(|(best, _)| rest.len() < best.len())
        {
            self.0 = Some((rest, value));
        }
        Ok(())
    }

    /// Whether an alternative that stays within its line could still be longer.
    #[inline]
    pub fn can_grow(&self) -> bool {
        !matches!(self.0, Some(([] | [b'\n', ..] | [b'\r', b'\n', ..], _)))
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

//! Refusing an input that is too large.

use std::cell::Cell;
use std::fmt::Display;
use std::sync::Arc;

use super::{Error, Result};

/// Refuses an input that has more than `most` of `what`. Call it before the work that the count stands for.
///
/// ```
/// let cells = 5_000_000;
/// let error = aoc_core::limit(cells, 1_000_000, "cells").unwrap_err();
/// assert_eq!(error.to_string(), "the input passes the limit of 1000000 cells");
/// assert!(error.is_over_limit());
/// ```
pub fn limit<N: PartialOrd + Display>(count: N, most: N, what: &str) -> Result<()> {
    if count > most {
        return Err(Error::over_limit(format_args!("the input passes the limit of {most} {what}")));
    }
    Ok(())
}

thread_local! {
    /// Whether this thread has written out an error that is over a limit, since [`Error::from_any`] last asked.
    static HAS_WRITTEN_ONE: Cell<bool> = const { Cell::new(false) };
}

impl Error {
    /// An error for an input that may well be valid, but is too much for this solver. [`limit`] makes the usual one.
    pub fn over_limit(message: impl Display) -> Self {
        Self::new(message).of_kind(true)
    }

    /// Whether it comes from [`limit`] or [`Error::over_limit`].
    pub fn is_over_limit(&self) -> bool {
        self.0.is_over_limit
    }

    /// Takes over the error that a day's function returned, and keeps its kind.
    ///
    /// That error may borrow from the input, so it cannot be downcast. All that it can do is write itself, and one
    /// of ours tells its kind as it does, even from inside another crate's error. `{:#}` makes `anyhow` give the causes.
    pub(crate) fn from_any(error: &dyn Display) -> Self {
        HAS_WRITTEN_ONE.set(false);
        let copy = Self::new(format_args!("{error:#}"));
        copy.of_kind(HAS_WRITTEN_ONE.get())
    }

    /// For an error that has just been made.
    pub(super) fn of_kind(mut self, is_over_limit: bool) -> Self {
        if let Some(details) = Arc::get_mut(&mut self.0) {
            details.is_over_limit = is_over_limit;
        }
        self
    }

    pub(super) fn tell_kind(&self) {
        if self.is_over_limit() {
            HAS_WRITTEN_ONE.set(true);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_kind_is_kept_and_never_guessed_from_the_words() {
        let refusal = limit(3, 2, "elves").unwrap_err();
        let boxed: Box<dyn std::error::Error> = refusal.clone().into();
        assert!(Error::from_any(&boxed).is_over_limit());
        assert!(!Error::from_any(&refusal.to_string()).is_over_limit());
        assert!(limit(2, 2, "elves").is_ok());
    }
}

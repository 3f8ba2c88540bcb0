//! Keeps time in step with the text, whatever the pattern.
//!
//! `any`, `scan` and `one_of` may read a stretch more than once. Every retry and every long read
//! is paid for from a budget that grows with the text, so a parse that would take quadratic or
//! exponential time is refused instead. Short reads are free: they cost a constant.

use std::cell::Cell;

use super::{Input, Scanner, Stop};

/// The longest read that is not paid for, in bytes or items.
pub(super) const SHORT: usize = 64;
/// The price of starting again somewhere, in bytes read.
pub(super) const RETRY: usize = 16;

const ALLOWANCE: usize = 1 << 24;
const PER_BYTE: usize = 256;

pub(super) struct Budget(Cell<usize>);

impl Budget {
    pub fn for_length(length: usize) -> Self {
        Self(Cell::new(length.saturating_mul(PER_BYTE).saturating_add(ALLOWANCE)))
    }

    /// Takes `cost`, and tells whether anything is left.
    #[inline]
    pub fn take(&self, cost: usize) -> bool {
        self.0.set(self.0.get().saturating_sub(cost));
        self.0.get() > 0
    }
}

impl<'t> Scanner<'t> {
    #[inline]
    pub(super) fn spend(&self, input: Input<'t>, cost: usize) -> Result<(), Stop> {
        const REFUSAL: &str = "the pattern reads this part of the text over and over; \
            make its alternatives differ sooner, or put text after `any`";
        if self.budget.take(cost) { Ok(()) } else { Err(self.abort(input, &REFUSAL)) }
    }

    /// Pays for having read `length` bytes or items, if that is many.
    #[inline]
    pub(super) fn spend_if_long(&self, input: Input<'t>, length: usize) -> Result<(), Stop> {
        if length > SHORT { self.spend(input, length) } else { Ok(()) }
    }
}

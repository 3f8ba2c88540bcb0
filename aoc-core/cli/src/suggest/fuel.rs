//! The bound on a suggestion's work, counted in tokens so that it is the same on every machine.

use std::cell::Cell;

/// Tokens that may still be looked at.
pub(super) struct Fuel(Cell<usize>);

impl Fuel {
    pub fn new(tokens: usize) -> Self {
        Self(Cell::new(tokens))
    }

    /// `None` if there is not enough, and then none is spent.
    pub fn spend(&self, tokens: usize) -> Option<()> {
        self.0.get().checked_sub(tokens).map(|left| self.0.set(left))
    }
}

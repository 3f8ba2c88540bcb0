//! The limit on a machine's work.

use aoc_core::{Result, limit};

const MOST_STEPS: usize = 100_000_000;

/// Counts the steps that are really taken, by one machine or by many, and limits them.
#[derive(Default)]
pub struct Budget {
    steps: usize,
}

impl Budget {
    /// Counts so many steps more.
    #[inline]
    pub fn spend(&mut self, steps: usize) -> Result<()> {
        self.steps += steps;
        limit(self.steps, MOST_STEPS, "steps that cannot be skipped")
    }
}

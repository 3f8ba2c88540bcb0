//! Remembers where the last long run of each kind ended, so that asking again from inside it is free.

use std::cell::Cell;

use super::{Input, Scanner, place};

#[derive(Default)]
pub(super) struct Runs {
    pub blanks: Run,
    pub word: Run,
    pub line: Run,
    pub section: Run,
}

/// The places where a run starts and ends.
#[derive(Default)]
pub(super) struct Run(Cell<(usize, usize)>);

impl<'t> Scanner<'t> {
    /// The length of the run at the start of `input`. Only a new one is measured, and paid for.
    #[inline]
    pub(super) fn run_length(
        &self,
        run: &Run,
        input: Input<'t>,
        measure: impl FnOnce() -> usize,
    ) -> usize {
        let (start, end) = run.0.get();
        let here = place(input);
        if (start..end).contains(&here) {
            return input.len().min(end - here);
        }
        let length = measure();
        self.budget.take(length);
        if !self.is_cut_short(input) {
            run.0.set((here, here + length));
        }
        length
    }
}

/// How many bytes at the start of `input` pass `test`.
#[inline]
pub(super) fn count_while(input: Input<'_>, test: impl Fn(u8) -> bool) -> usize {
    input.iter().position(|&byte| !test(byte)).unwrap_or(input.len())
}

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

/// The same if there are only a few. The loop has a fixed length, and so needs no bounds checks.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(super) fn count_short_run(input: Input<'_>, test: impl Fn(u8) -> bool) -> Option<usize> {
    input.first_chunk::<6>()?.iter().position(|&byte| !test(byte))
}

/// The same for many bytes, 16 at a time. It is vector code if `test` only compares.
#[inline]
pub(super) fn count_long_run(input: Input<'_>, test: impl Fn(u8) -> bool) -> usize {
    let mut rest = input;
    while let Some((chunk, after)) = rest.split_first_chunk::<16>() {
        if !chunk.iter().fold(true, |all, &byte| all & test(byte)) {
            break;
        }
        rest = after;
    }
    input.len() - rest.len() + count_while(rest, test)
}

/// The same for a run of any length.
#[inline]
pub(super) fn count_run(input: Input<'_>, test: impl Fn(u8) -> bool) -> usize {
    count_short_run(input, &test).unwrap_or_else(|| count_long_run(input, test))
}

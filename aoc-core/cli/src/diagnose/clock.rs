//! The one budget of time, and how far a search has come.

use std::cell::Cell;
use std::time::Duration;

use crate::process::Stopwatch;

const BETWEEN_REPORTS: Duration = Duration::from_millis(100);

#[derive(Clone, Copy, Default)]
pub(crate) struct Progress {
    /// `None` while a program is being got to know.
    pub part: Option<u8>,
    /// How often the suspect has been run.
    pub tries: usize,
    /// Of the best case so far.
    pub bytes: Option<usize>,
}

pub(crate) struct Clock<'a> {
    start: Stopwatch,
    pub(super) allowed: Duration,
    pub(super) is_interrupted: &'a dyn Fn() -> bool,
    report: &'a dyn Fn(Progress, Duration),
    reported: Cell<Stopwatch>,
    progress: Cell<Progress>,
}

impl<'a> Clock<'a> {
    /// `report` is also told the time that is left.
    pub fn start(
        allowed: Duration,
        is_interrupted: &'a dyn Fn() -> bool,
        report: &'a dyn Fn(Progress, Duration),
    ) -> Self {
        let start = Stopwatch::start();
        let reported = Cell::new(start);
        Self { start, allowed, is_interrupted, report, reported, progress: Cell::default() }
    }

    /// A fair share of the time that is left. The tries so far count for this part.
    pub(super) fn share(&self, part: u8, parts_left: usize) -> Self {
        let share = Self::start(self.left() / parts_left as u32, self.is_interrupted, self.report);
        share.progress.set(Progress { part: Some(part), ..self.progress.take() });
        share
    }

    pub(super) fn left(&self) -> Duration {
        let left = self.allowed.saturating_sub(self.start.elapsed());
        if self.reported.get().elapsed() > BETWEEN_REPORTS {
            self.reported.set(Stopwatch::start());
            (self.report)(self.progress.get(), left);
        }
        if (self.is_interrupted)() { Duration::ZERO } else { left }
    }

    pub(super) fn is_up(&self) -> bool {
        self.left().is_zero()
    }

    /// Says when something that starts now must stop.
    pub(super) fn alarm(&self, limit: Duration) -> impl Fn() -> bool {
        let start = Stopwatch::start();
        move || self.is_up() || start.elapsed() > limit
    }

    pub(super) fn tries(&self) -> usize {
        self.progress.get().tries
    }

    pub(super) fn count_try(&self) {
        self.progress.update(|old| Progress { tries: old.tries + 1, ..old });
    }

    pub(super) fn note_case(&self, case: &str) {
        self.progress.update(|old| Progress { bytes: Some(case.len()), ..old });
    }
}

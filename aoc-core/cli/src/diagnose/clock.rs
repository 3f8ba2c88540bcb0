//! When a search must stop, and how far it has come.

use std::cell::Cell;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

const BETWEEN_REPORTS: Duration = Duration::from_millis(100);

#[derive(Clone, Copy, Default)]
pub(crate) struct Progress {
    /// How often the suspect has been run.
    pub tries: usize,
    /// Of the best case so far.
    pub bytes: Option<usize>,
}

pub(crate) struct Clock<'a> {
    start: Instant,
    pub(super) allowed: Duration,
    is_interrupted: &'a AtomicBool,
    report: &'a dyn Fn(Progress, Duration),
    reported: Cell<Instant>,
    pub(super) progress: Cell<Progress>,
}

impl<'a> Clock<'a> {
    /// `report` is also told the time that is left.
    pub fn start(
        allowed: Duration,
        is_interrupted: &'a AtomicBool,
        report: &'a dyn Fn(Progress, Duration),
    ) -> Self {
        let start = Instant::now();
        let (reported, progress) = (Cell::new(start), Cell::default());
        Self { start, allowed, is_interrupted, report, reported, progress }
    }

    pub(super) fn left(&self) -> Duration {
        if self.reported.get().elapsed() > BETWEEN_REPORTS {
            self.reported.set(Instant::now());
            (self.report)(self.progress.get(), self.allowed.saturating_sub(self.start.elapsed()));
        }
        match self.is_interrupted.load(Ordering::Relaxed) {
            true => Duration::ZERO,
            false => self.allowed.saturating_sub(self.start.elapsed()),
        }
    }

    pub(super) fn is_up(&self) -> bool {
        self.left().is_zero()
    }

    pub(super) fn tries(&self) -> usize {
        self.progress.get().tries
    }
}

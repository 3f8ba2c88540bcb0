//! Who says whether a text is an input of the puzzle, and what its answer is.

use std::time::Duration;

use super::clock::Clock;
use crate::date::Date;
use crate::files::{InputFile, Kind};
use crate::json::Status;
use crate::plan::{Case, Job};
use crate::registry::{Part, Registry, Values};
use crate::runner::Runner;

/// For a text that was cut or generated. One that takes longer would be too dear to work on.
pub(super) const PATIENCE: Duration = Duration::from_secs(2);

pub(super) trait Referee {
    /// `name` is what a refusal calls the text.
    fn rule(&mut self, name: &str, text: &str, limit: Duration, clock: &Clock) -> Ruling;
}

#[derive(Clone)]
pub(super) enum Ruling {
    /// With the answer, unless there is no referee.
    Valid(Option<String>),
    Refused(String),
    Late,
}

/// Our solver of the part, if this program has one.
pub(super) fn our_solver(date: Date, part: u8) -> Option<&'static Part> {
    Registry::get().main(date, part).filter(|part| Registry::get().is_shipped(part))
}

pub(super) struct OurSolver {
    case: Case,
    runner: Runner,
}

impl OurSolver {
    pub fn new(part: &'static Part, values: &Values) -> Self {
        Self { case: Case::new(part, values, None), runner: Runner::new(Some(PATIENCE)) }
    }
}

impl Referee for OurSolver {
    fn rule(&mut self, name: &str, text: &str, limit: Duration, clock: &Clock) -> Ruling {
        let input = InputFile { kind: Kind::Other, name: name.into(), text: Ok(text.into()) };
        let job = Job { input, cases: vec![self.case.clone()] };
        let outcomes = match limit > PATIENCE {
            true => Runner::new(Some(limit)).run(&job),
            false => self.runner.run(&job),
        };
        match outcomes.into_iter().next().map(|outcome| outcome.attempt.answer) {
            // Each program draws in its own way, so only letters can be compared.
            Some(Ok(answer)) if answer.contains('\n') => {
                Ruling::Refused(format!("{name} draws no letters"))
            }
            Some(Ok(answer)) => Ruling::Valid(Some(answer)),
            // Ctrl-C ends the worker too.
            Some(Err(fault)) if fault.status != Status::Timeout && !(clock.is_interrupted)() => {
                Ruling::Refused(fault.message)
            }
            _ => Ruling::Late,
        }
    }
}

//! Who says whether a text is an input of the puzzle, and what its answer is.

use std::time::{Duration, Instant};

use super::clock::Clock;
use super::reply::Reply;
use super::solver::Solver;
use crate::files::{InputFile, Kind};
use crate::plan::{Case, Job};
use crate::runner::{Runner, Status};

/// For a text that was cut or generated. One that takes longer would be too dear to work on.
const PATIENCE: Duration = Duration::from_secs(2);

pub(crate) enum Referee<'a> {
    Ours {
        case: Case,
        runner: Runner,
    },
    Variant(Solver<'a>),
    /// Then only a failure shows that the suspect is wrong.
    Nobody,
}

#[derive(Clone)]
pub(super) enum Ruling {
    /// With the answer, unless there is no referee.
    Valid(Option<String>),
    Refused(String),
    Late,
}

impl Referee<'_> {
    pub fn ours(case: Case) -> Self {
        Self::Ours { case, runner: Runner::new(Some(PATIENCE)) }
    }

    /// The user's own input gets a third of the time.
    pub(super) fn rule(&mut self, input: InputFile, clock: &Clock) -> Ruling {
        let is_own = input.kind == Kind::Personal;
        let (start, limit) = (Instant::now(), if is_own { clock.allowed / 3 } else { PATIENCE });
        match self {
            Self::Ours { case, runner } => {
                let job = Job { input, cases: vec![case.clone()] };
                let outcomes = if is_own {
                    Runner::new(Some(limit.max(PATIENCE))).run(&job)
                } else {
                    runner.run(&job)
                };
                match outcomes.into_iter().next().map(|outcome| outcome.attempt.answer) {
                    Some(Ok(answer)) => Ruling::Valid(Some(answer)),
                    // Ctrl-C ends the worker too.
                    Some(Err(fault)) if fault.status != Status::Timeout && !clock.is_up() => {
                        Ruling::Refused(fault.message)
                    }
                    _ => Ruling::Late,
                }
            }
            Self::Variant(solver) => {
                let must_stop = || clock.is_up() || start.elapsed() > limit;
                match input.text.and_then(|text| solver.ask(&text, must_stop)) {
                    Ok(Reply::Answer(answer)) => Ruling::Valid(Some(answer)),
                    Ok(Reply::Failure(failure)) => Ruling::Refused(failure.message),
                    Ok(Reply::Late) => Ruling::Late,
                    Err(error) => Ruling::Refused(error.to_string()),
                }
            }
            Self::Nobody => Ruling::Valid(None),
        }
    }
}

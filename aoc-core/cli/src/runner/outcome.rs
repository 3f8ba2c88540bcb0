//! What came of running one part on one input.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::json::Status;
use crate::plan::{Case, same_answer};

/// Why there is no answer.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Fault {
    pub status: Status,
    pub message: String,
    /// Whether it is an error that says that the input is too much for the solver.
    pub is_over_limit: bool,
}

impl Fault {
    pub fn new(status: Status, message: String) -> Self {
        Self { status, message, is_over_limit: false }
    }
}

impl From<crate::Error> for Fault {
    fn from(error: crate::Error) -> Self {
        Self { is_over_limit: error.is_over_limit(), ..Self::new(Status::Error, error.to_string()) }
    }
}

/// What the worker reports of one case.
#[derive(Serialize, Deserialize)]
pub(crate) struct Attempt {
    pub answer: Result<String, Fault>,
    pub parse: Duration,
    /// Whether an earlier case already spent `parse`.
    pub shares_parse: bool,
    pub solve: Duration,
}

impl Attempt {
    /// The time that this case added to the parsing.
    pub fn own_parse(&self) -> Duration {
        if self.shares_parse { Duration::ZERO } else { self.parse }
    }
}

impl From<Fault> for Attempt {
    fn from(fault: Fault) -> Self {
        Self {
            answer: Err(fault),
            parse: Duration::ZERO,
            shares_parse: false,
            solve: Duration::ZERO,
        }
    }
}

pub(crate) struct Outcome {
    pub case: Case,
    pub attempt: Attempt,
}

impl Outcome {
    pub fn answer(&self) -> Option<&str> {
        self.attempt.answer.as_deref().ok()
    }

    pub fn fault(&self) -> Option<&Fault> {
        self.attempt.answer.as_ref().err()
    }

    pub fn status(&self) -> Status {
        match (&self.attempt.answer, &self.case.expected) {
            (Err(fault), _) if self.case.may_fail && fault.status == Status::Error => {
                Status::Unchecked
            }
            (Err(fault), _) => fault.status,
            (Ok(_), None) => Status::Unchecked,
            (Ok(answer), Some(expected)) if same_answer(answer, expected) => Status::Right,
            (Ok(_), Some(_)) => Status::Wrong,
        }
    }
}

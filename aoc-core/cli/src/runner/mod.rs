//! Running solvers. Everything here returns outcomes and prints nothing.

mod backtrace;
pub(crate) mod bench;
mod connection;
mod jobs;
mod outcome;
pub(crate) mod panics;
pub(crate) mod saved_times;
pub(crate) mod stress;
pub(crate) mod worker;

pub(crate) use crate::json::Status;
pub(crate) use jobs::Runner;
pub(crate) use outcome::{Fault, Outcome};

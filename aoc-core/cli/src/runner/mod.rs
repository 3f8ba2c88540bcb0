//! Running solvers. Everything here returns outcomes and prints nothing.

mod backtrace;
pub(crate) mod bench;
mod connection;
pub(crate) mod guard;
mod outcome;
pub(crate) mod process;
pub(crate) mod stress;
mod supervisor;
pub(crate) mod worker;

pub(crate) use outcome::{Fault, Outcome, Status};
pub(crate) use supervisor::Runner;

//! Running solvers. Everything here returns outcomes and prints nothing.

#[cfg(feature = "cli")]
pub(crate) mod bench;
pub(crate) mod guard;
mod job;
#[cfg(feature = "cli")]
mod outcome;
pub(crate) mod plan;
#[cfg(feature = "cli")]
pub(crate) mod stress;
#[cfg(feature = "cli")]
mod supervisor;
pub(crate) mod testing;
#[cfg(feature = "cli")]
pub(crate) mod worker;

pub(crate) use job::{Case, Job};
#[cfg(feature = "cli")]
pub(crate) use outcome::{Fault, Outcome, Status};
#[cfg(feature = "cli")]
pub(crate) use supervisor::Runner;

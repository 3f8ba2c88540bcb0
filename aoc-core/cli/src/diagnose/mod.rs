//! Finds a small input on which a solver, the suspect, is wrong.
//!
//! `suspects` sets up each part, for a `program` in any language or a `project_solver`. `verdict` then judges it:
//! `trials` asks the `referee` and the suspect, `look` decides whether it is wrong at all, `search` has the reducer cut
//! texts down, and `shape` keeps the cases fair.

mod clock;
mod input;
mod letters;
mod look;
mod program;
mod project_solver;
mod promises;
mod referee;
mod reply;
mod samples;
mod search;
mod shape;
mod spoiler;
mod structure;
mod supply;
mod suspects;
#[cfg(test)]
mod tests;
mod trials;
mod verdict;

pub(crate) use clock::{Clock, Progress};
pub(crate) use input::Input;
pub(crate) use program::{Place, Typed, split};
pub(crate) use search::Case;
pub(crate) use suspects::{Event, Listener, Report, Request};
pub(crate) use verdict::{Diagnosis, Note, OnInput};

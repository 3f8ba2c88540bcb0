//! Choosing an answer, sending it, and what the site's reply means for it.

mod candidate;
mod exchange;

pub(crate) use candidate::{Candidate, Unanswered};
pub(crate) use exchange::{Event, Outcome, submit};

//! Answers: choosing one, sending it, what the site's reply means for it, and which are sure enough to write down.

mod candidate;
mod exchange;
mod form;
mod recording;

pub(crate) use candidate::{Candidate, Unanswered};
pub(crate) use exchange::{Event, Outcome, submit};
pub(crate) use recording::{Recorder, Target};

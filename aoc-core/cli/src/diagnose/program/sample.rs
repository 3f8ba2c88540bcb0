//! What a program printed for a text whose answers are known.

use std::time::Duration;

use crate::process::Output;

/// Of parts 1 and 2, where the referee has one.
pub(super) type Answers = [Option<String>; 2];

/// One run of the program.
#[derive(Clone)]
pub(super) struct Sample {
    /// What it was given.
    pub file: String,
    pub answers: Answers,
    pub output: Output,
    pub time: Duration,
}

impl Sample {
    pub fn answer(&self, part: u8) -> Option<&str> {
        self.answers[usize::from(part) - 1].as_deref()
    }

    /// An answer that the other part has too, or that many a count has, tells nothing.
    pub fn telling_answer(&self, part: u8) -> Option<&str> {
        let other = self.answer(other_part(part));
        self.answer(part).filter(|&answer| Some(answer) != other && answer != "0" && answer != "1")
    }
}

pub(super) fn other_part(part: u8) -> u8 {
    3 - part
}

//! What a program printed for a text whose answers are known.

use std::time::Duration;

use super::place::has_ended_well;
use crate::process::Output;

/// Answers with fewer characters than this between them may have been printed by chance.
pub(super) const TELLING: usize = 3;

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

/// Whether the program does print the right answer each time, though in no place or form that we can read.
pub(super) fn is_always_somewhere(samples: &[Sample], part: u8) -> bool {
    let squeezed = |text: &str| String::from_iter(text.chars().filter(char::is_ascii_alphanumeric));
    let shown = Vec::from_iter(samples.iter().filter(|it| has_ended_well(&it.output)).filter_map(
        |sample| {
            let answer = squeezed(sample.answer(part)?);
            (answer.len() >= TELLING)
                .then(|| ending(&squeezed(&sample.output.stdout)).contains(&answer))
        },
    ));
    !shown.is_empty() && !shown.contains(&false)
}

/// A flood of numbers has any answer somewhere.
fn ending(ascii: &str) -> &str {
    &ascii[ascii.len().saturating_sub(200)..]
}

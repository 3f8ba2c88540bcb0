//! Inputs of our own days that are extreme, ambiguous or without an answer.

use std::fmt::Display;

use super::{Origin, Values};

/// One `odd_inputs!`.
pub struct OddInputs {
    pub origin: Origin,
    pub make: fn() -> Vec<Odd>,
}

/// An input, and what the day's solvers must make of it.
#[must_use]
pub struct Odd {
    pub text: String,
    pub values: Values,
    /// A part, with its answer or with words from its error.
    pub expected: Vec<(u8, Result<String, String>)>,
    pub is_slow: bool,
}

impl Odd {
    pub fn new(text: impl Into<String>) -> Self {
        Self { text: text.into(), values: Values::new(), expected: Vec::new(), is_slow: false }
    }

    pub fn gives(mut self, part: u8, answer: impl Display) -> Self {
        self.expected.push((part, Ok(answer.to_string())));
        self
    }

    /// The part's error holds these words.
    pub fn refused(mut self, part: u8, words: impl Display) -> Self {
        self.expected.push((part, Err(words.to_string())));
        self
    }

    pub fn with(mut self, name: &str, value: impl Display) -> Self {
        self.values.insert(name.to_owned(), value.to_string());
        self
    }

    /// Leaves it to the slow tier of tests.
    pub fn slow(self) -> Self {
        Self { is_slow: true, ..self }
    }
}

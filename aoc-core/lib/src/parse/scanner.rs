//! The state of one parse, from trimming the text to building the error.

use std::fmt::Display;

use super::budget::Budget;
use super::failure::{Expected, Furthest};
use super::runs::Runs;
use super::{FATAL, Input, MISS, Step, Stop, attempt, place};
use crate::{Error, Result};

/// Reads one text. Its methods, spread over this module's files, are the pieces of the language.
pub struct Scanner<'t> {
    text: &'t str,
    /// The text without the blank lines at its ends.
    pub(super) body: Input<'t>,
    pub(super) furthest: Furthest,
    pub(super) budget: Budget,
    pub(super) runs: Runs,
}

impl<'t> Scanner<'t> {
    /// Starts on `text`.
    #[must_use]
    pub fn new(text: &'t str) -> Self {
        Self::with_body(text, without_blank_ends(text))
    }

    /// Starts on `body`, which is a piece of `text`.
    pub(super) fn with_body(text: &'t str, body: &'t str) -> Self {
        Self {
            text,
            body: body.as_bytes(),
            furthest: Furthest::default(),
            budget: Budget::for_length(text.len()),
            runs: Runs::default(),
        }
    }

    /// The input of the whole pattern.
    pub fn start(&self) -> Input<'t> {
        self.body
    }

    /// The whole pattern's value, provided that it left nothing over.
    pub fn finish<T>(&self, step: Step<'t, T>) -> Result<T> {
        match attempt(step) {
            Ok(Some((rest, value))) if self.is_finished(rest) => Ok(value),
            _ => Err(self.error()),
        }
    }

    fn is_finished(&self, rest: Input<'t>) -> bool {
        if self.expect_line_end(rest).is_err() {
            return false;
        }
        let Some(below) = self.next_line(rest) else { return true };
        self.miss(self.skip_blank_lines(below), Expected::thing("the end of the text"));
        false
    }

    #[cold]
    fn error(&self) -> Error {
        let caret = self.furthest.caret();
        let found = self.body.get(caret.saturating_sub(place(self.body))..).unwrap_or_default();
        // The error of another `parse!` or of `Error::at` has a caret already, and a closer one.
        let offset = caret.saturating_sub(place(self.text.as_bytes()));
        let starts_line = offset == 0 || self.text.as_bytes().get(offset - 1) == Some(&b'\n');
        self.furthest.explain(found, starts_line).or_in_text(self.text, offset)
    }

    /// No match, because `expected` is not at the start of `input`.
    #[inline]
    pub(super) fn miss(&self, input: Input<'t>, expected: Expected) -> Stop {
        self.furthest.expect(place(input), expected);
        MISS
    }

    /// Ends the whole parse with an error at the start of `input`.
    #[inline]
    pub(super) fn abort(&self, input: Input<'t>, message: &dyn Display) -> Stop {
        self.furthest.overrule(place(input), message);
        FATAL
    }

    /// The first `length` bytes of `input`, as text.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn piece(&self, input: Input<'t>, length: usize) -> &'t str {
        let start = place(input).wrapping_sub(place(self.text.as_bytes()));
        &self.text[start..start.wrapping_add(length)]
    }

    /// Whether `input` is a grid's cell or a hole with a width, and so stops before the text does.
    pub(super) fn is_cut_short(&self, input: Input<'t>) -> bool {
        input.as_ptr_range().end != self.body.as_ptr_range().end
    }

    /// The byte before `input`, which is a line end at the start of the text.
    #[inline]
    pub(super) fn byte_before(&self, input: Input<'t>) -> u8 {
        self.body[..place(input) - place(self.body)].last().copied().unwrap_or(b'\n')
    }
}

/// Keeps whole lines, so that the first and the last are read like any other.
fn without_blank_ends(text: &str) -> &str {
    const BLANK: [char; 4] = [' ', '\t', '\r', '\n'];
    let text = text.strip_prefix('\u{feff}').unwrap_or(text);
    let after_content = &text[text.trim_end_matches(BLANK).len()..];
    let text = &text[..text.len() - after_content.trim_start_matches([' ', '\t']).len()];
    let before_content = &text[..text.len() - text.trim_start_matches(BLANK).len()];
    &text[before_content.rfind('\n').map_or(0, |end| end + 1)..]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_error_in_a_piece_of_the_input_is_placed_in_the_file() {
        let source = crate::error::Source::open("07.txt", "first\nsize: 3x?".to_owned());
        let piece = crate::parse!(source.text, ("first", "size: {:any}")).unwrap();
        let error = crate::parse!(piece, "{:u8}x{:u8}").unwrap_err().to_string();
        assert!(error.starts_with("expected an integer\n --> 07.txt:2:9\n"), "{error}");
    }

    #[test]
    fn only_whole_blank_lines_are_trimmed() {
        assert_eq!(without_blank_ends("\u{feff} \r\n\n  a\n\nb \r\n\t\n"), "  a\n\nb ");
        assert_eq!(without_blank_ends("a\r"), "a");
        assert_eq!(without_blank_ends("\n \n"), "");
    }
}

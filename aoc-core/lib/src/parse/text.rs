//! The fixed text of a template.
//!
//! The macro hands it over with single spaces. Most inputs are spaced just so, and then the text is
//! compared whole; the slower walk is for other spacing and for saying which word is wrong.

use super::budget::SHORT;
use super::failure::Expected;
use super::runs::{count_short_run, count_while};
use super::{Input, MISS, Scanner, Scope, Skip, Step};

/// Text to look out for, which ends a repetition or an `any`.
#[derive(Clone, Copy)]
pub enum Mark {
    /// Text of a template, with its spaces and line ends, and how far its spaces reach.
    Text(&'static str, Scope),
    /// The text of `{'...'}`.
    Exact(&'static str),
}

pub(super) fn is_blank(byte: u8) -> bool {
    matches!(byte, b' ' | b'\t')
}

/// `strip_prefix`, which std does not mark `inline`: without LTO, each literal would cost a call to `memcmp`.
#[cfg_attr(not(debug_assertions), inline(always))]
fn after<'t>(input: Input<'t>, prefix: &[u8]) -> Option<Input<'t>> {
    let (start, rest) = input.split_at_checked(prefix.len())?;
    (start == prefix).then_some(rest)
}

impl<'t> Scanner<'t> {
    /// Text within a line. Its spaces match line ends too, unless `wrap` is [`Scope::Line`].
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn text(&self, input: Input<'t>, text: &'static str, wrap: Scope) -> Skip<'t> {
        let bytes = text.as_bytes();
        match after(input, bytes) {
            Some(rest) if bytes.last() != Some(&b' ') => Ok(rest),
            Some(rest @ [b'!'..=u8::MAX, ..]) => Ok(rest),
            Some(rest) => self.uneven_space(rest, wrap).ok_or(MISS),
            _ if bytes.first() != Some(&b' ') && bytes.first() != input.first() => {
                Err(self.miss(input, Expected::first_word(text)))
            }
            _ => self.text_by_words(input, text, wrap).ok_or(MISS),
        }
    }

    #[cold]
    fn text_by_words(
        &self,
        mut input: Input<'t>,
        text: &'static str,
        wrap: Scope,
    ) -> Option<Input<'t>> {
        let mut word_start = (input, 0);
        for (index, byte) in text.bytes().enumerate() {
            if byte == b' ' {
                input = self.space(input, wrap).ok()?;
                word_start = (input, index + 1);
            } else if input.first() == Some(&byte) {
                input = &input[1..];
            } else {
                self.miss(word_start.0, Expected::first_word(&text[word_start.1..]));
                return None;
            }
        }
        Some(input)
    }

    /// A space of a template.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn space(&self, input: Input<'t>, wrap: Scope) -> Skip<'t> {
        match input {
            [b' ', b'!'..=u8::MAX, ..] => Ok(&input[1..]),
            // Numbers are often padded into columns.
            [b' ', b' ', b'!'..=u8::MAX, ..] => Ok(&input[2..]),
            [b'\n', ..] if wrap == Scope::Line => Ok(input),
            _ => self.uneven_space(input, wrap).ok_or(MISS),
        }
    }

    fn uneven_space(&self, input: Input<'t>, wrap: Scope) -> Option<Input<'t>> {
        if let Some(spaces) = count_short_run(input, |byte| byte == b' ')
            && spaces > 0
            && input[spaces] > b' '
        {
            return Some(&input[spaces..]);
        }
        // At the start of a line there need be none, nor after a space that has just taken the blanks.
        let is_optional = || matches!(self.byte_before(input), b'\n' | b' ' | b'\t');
        let rest = self.gap(input, wrap).or_else(|| is_optional().then_some(input));
        if rest.is_none() {
            self.miss(input, Expected::first_word(" "));
        }
        rest
    }

    /// Skips blanks, and line ends as far as `wrap` allows. `None` if the line goes on without any.
    fn gap(&self, input: Input<'t>, wrap: Scope) -> Option<Input<'t>> {
        let rest = self.skip_blanks(input);
        if !self.at_line_end(rest) {
            return (rest.len() < input.len()).then_some(rest);
        }
        Some(self.next_line_within(rest, wrap).map_or(rest, |below| self.skip_blanks(below)))
    }

    /// `{'text'}`
    #[inline]
    pub fn exact(&self, input: Input<'t>, text: &'static str) -> Skip<'t> {
        after(input, text.as_bytes()).ok_or_else(|| self.miss(input, Expected::text(text)))
    }

    /// `{:'on'|'off'}`. The macro puts the longer texts first.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn first_of(&self, input: Input<'t>, texts: &[&'static str]) -> Step<'t, &'t str> {
        for text in texts {
            if let Some(rest) = after(input, text.as_bytes()) {
                return Ok((rest, self.piece(input, text.len())));
            }
        }
        for text in texts {
            self.miss(input, Expected::text(text));
        }
        Err(MISS)
    }

    /// `{'text'?}`
    #[inline]
    pub fn exact_or_nothing(&self, input: Input<'t>, text: &'static str) -> Input<'t> {
        self.exact(input, text).unwrap_or(input)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn skip_blanks(&self, input: Input<'t>) -> Input<'t> {
        match input {
            [b' ' | b'\t', b' ' | b'\t', ..] => self.skip_many_blanks(input),
            [b' ' | b'\t', rest @ ..] => rest,
            _ => input,
        }
    }

    fn skip_many_blanks(&self, input: Input<'t>) -> Input<'t> {
        let mut length = count_while(&input[..input.len().min(SHORT)], is_blank);
        if length == SHORT {
            length = self.run_length(&self.runs.blanks, input, || count_while(input, is_blank));
        }
        &input[length..]
    }

    /// What is left after `mark`, if it is here. Not finding it is no failure, so none is recorded.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn after_mark(&self, input: Input<'t>, mark: Mark) -> Option<Input<'t>> {
        match mark {
            Mark::Exact(text) => after(input, text.as_bytes()),
            Mark::Text(text, wrap) => match (text.as_bytes(), input) {
                ([b' ' | b'\n', ..], [b'!'..=u8::MAX, ..]) => None,
                (
                    [b' ', head @ b'!'..=u8::MAX, ..],
                    [b' ', first @ b'!'..=u8::MAX, ..] | [b' ', b' ', first @ b'!'..=u8::MAX, ..],
                ) if head != first => None,
                ([b' '], [b' ', b'!'..=u8::MAX, ..]) => Some(&input[1..]),
                ([b' ' | b'\n', ..], _) => self.after_text(input, text, wrap),
                ([only], [first, rest @ ..]) => (only == first).then_some(rest),
                ([head, ..], [first, ..]) if head == first => self.after_text(input, text, wrap),
                _ => None,
            },
        }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn at_mark(&self, input: Input<'t>, marks: &[Mark]) -> bool {
        marks.iter().any(|&mark| self.after_mark(input, mark).is_some())
    }

    fn after_text(&self, mut input: Input<'t>, text: &str, wrap: Scope) -> Option<Input<'t>> {
        let mut line_start = false;
        for byte in text.bytes() {
            input = match byte {
                b' ' if line_start => self.skip_blanks(input),
                b' ' => self.gap(input, wrap)?,
                b'\n' if self.skip_blanks(input).is_empty() => &input[input.len()..],
                b'\n' => self.next_line(input)?,
                _ => after(input, &[byte])?,
            };
            line_start = byte == b'\n';
        }
        Some(input)
    }
}

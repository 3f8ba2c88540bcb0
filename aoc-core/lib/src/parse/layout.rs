//! Line ends, and the patterns that are laid out by them: `lines`, `sections` and tuples.
//!
//! Nothing is split up beforehand. A pattern stops short of a line end by itself, and whoever goes
//! on to the next line consumes it.

use super::failure::Expected;
use super::{Input, Items, MISS, Room, Scanner, Skip, Step, Stop, attempt};

/// How far a pattern may reach. The macro knows it from what the pattern is inside.
#[derive(Clone, Copy, PartialEq)]
pub enum Scope {
    /// To the end of the line.
    Line,
    /// To the next blank line.
    Section,
    /// To the end of the text.
    Text,
}

impl<'t> Scanner<'t> {
    /// `lines(p)`. Blank lines are skipped if `scope` is the whole text; otherwise one ends it.
    pub fn lines<I: Items>(
        &self,
        mut input: Input<'t>,
        scope: Scope,
        room: &Room,
        mut line: impl FnMut(Input<'t>) -> Step<'t, I::Item>,
    ) -> Step<'t, I> {
        self.expect_content(input)?;
        let mut values = I::default();
        let mut end = input;
        while let Some((rest, value)) = attempt(line(input))? {
            if let [b'\n', b'!'..=u8::MAX, ..] = rest {
                values.push(input, value, room);
                (end, input) = (rest, &rest[1..]);
                continue;
            }
            if self.expect_line_end(rest).is_err() {
                break;
            }
            values.push(input, value, room);
            end = rest;
            let Some(below) = self.next_line_within(rest, scope) else { break };
            input = below;
        }
        values.note(room);
        self.one_or_more(end, values)
    }

    /// `sections(p)`
    pub fn sections<I: Items>(
        &self,
        mut input: Input<'t>,
        room: &Room,
        mut section: impl FnMut(Input<'t>) -> Step<'t, I::Item>,
    ) -> Step<'t, I> {
        self.expect_content(input)?;
        let mut values = I::default();
        let mut end = input;
        while let Some((rest, value)) = attempt(section(input))? {
            if let [b'\n', b'\n', b'!'..=u8::MAX, ..] = rest {
                values.push(input, value, room);
                (end, input) = (rest, &rest[2..]);
                continue;
            }
            if self.expect_line_end(rest).is_err() {
                break;
            }
            let below = self.next_line(rest);
            if let Some(below) = below.filter(|below| !self.at_line_end(below)) {
                self.miss(below, Expected::thing("a blank line"));
                break;
            }
            values.push(input, value, room);
            end = rest;
            let Some(below) = below else { break };
            input = self.skip_blank_lines(below);
        }
        values.note(room);
        self.one_or_more(end, values)
    }

    fn one_or_more<I: Items>(&self, end: Input<'t>, values: I) -> Step<'t, I> {
        if values.count() == 0 {
            return Err(MISS);
        }
        self.spend_if_long(end, values.count())?;
        Ok((end, values))
    }

    /// What comes between the parts of a tuple.
    pub fn below(&self, input: Input<'t>, scope: Scope) -> Skip<'t> {
        self.next_line_within(input, scope).ok_or_else(|| self.no_next_line(input))
    }

    /// Where a section goes on below `input`, checks that no more than `most` are left, counting it.
    pub fn expect_at_most_sections(&self, input: Input<'t>, most: usize) -> Result<(), Stop> {
        let Some(below) = self.next_line_within(input, Scope::Section) else { return Ok(()) };
        let mut section = below;
        for _ in 0..most {
            let (_, end) = self.split_scope(section, Scope::Section);
            let Some(next) = self.next_line_within(end, Scope::Text) else { return Ok(()) };
            section = next;
        }
        Err(self.miss(below, Expected::thing("a blank line")))
    }

    /// A line end of a template.
    #[inline]
    pub fn line_end(&self, input: Input<'t>, scope: Scope) -> Skip<'t> {
        let below = self.next_line(input);
        let below = below.filter(|below| scope == Scope::Text || !self.at_line_end(below));
        below.ok_or_else(|| self.no_next_line(input))
    }

    /// A line end that opens its template, and so may be one that was trimmed off the text.
    pub fn first_line_end(&self, input: Input<'t>, scope: Scope) -> Skip<'t> {
        if input.len() == self.body.len() { Ok(input) } else { self.line_end(input, scope) }
    }

    /// A line end that closes its template, and so may be the one that closes the text or section.
    pub fn last_line_end(&self, input: Input<'t>, scope: Scope) -> Skip<'t> {
        match self.next_line(input) {
            Some(below) if scope == Scope::Text || !self.at_line_end(below) => Ok(below),
            _ => self.expect_line_end(input).map(|()| input),
        }
    }

    #[cold]
    fn no_next_line(&self, input: Input<'t>) -> Stop {
        self.expect_line_end(input).err().unwrap_or_else(|| {
            let at = self.next_line(input).unwrap_or_else(|| self.skip_blanks(input));
            self.miss(at, Expected::thing("another line"))
        })
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn expect_line_end(&self, input: Input<'t>) -> Result<(), Stop> {
        if self.at_line_end(input) {
            return Ok(());
        }
        self.no_line_end(input);
        Err(MISS)
    }

    #[cold]
    fn no_line_end(&self, input: Input<'t>) {
        self.miss(self.skip_blanks(input), Expected::thing("the end of the line"));
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn expect_content(&self, input: Input<'t>) -> Result<(), Stop> {
        if self.at_line_end(input) {
            return Err(self.miss(input, Expected::thing("some text")));
        }
        Ok(())
    }

    /// Whether nothing but blanks is left of the line.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn at_line_end(&self, input: Input<'t>) -> bool {
        match input {
            [b'!'..=u8::MAX, ..] | [b' ', b'!'..=u8::MAX, ..] => false,
            [b'\n', ..] => true,
            _ => self.at_uneven_line_end(input),
        }
    }

    #[inline(never)]
    fn at_uneven_line_end(&self, input: Input<'t>) -> bool {
        matches!(self.skip_blanks(input), [] | [b'\n', ..] | [b'\r', b'\n', ..])
    }

    /// The start of the next line, if there is one and only blanks are left of this one.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn next_line(&self, input: Input<'t>) -> Option<Input<'t>> {
        if let [b'\n', below @ ..] = input {
            Some(below)
        } else {
            self.after_uneven_line_end(input)
        }
    }

    #[inline(never)]
    fn after_uneven_line_end(&self, input: Input<'t>) -> Option<Input<'t>> {
        match self.skip_blanks(input) {
            [b'\n', below @ ..] | [b'\r', b'\n', below @ ..] => Some(below),
            _ => None,
        }
    }

    /// The start of the next line that is not blank, if `scope` reaches it.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn next_line_within(&self, input: Input<'t>, scope: Scope) -> Option<Input<'t>> {
        let below = self.next_line(input)?;
        match scope {
            Scope::Line => None,
            Scope::Section => (!self.at_line_end(below)).then_some(below),
            Scope::Text => Some(self.skip_blank_lines(below)),
        }
    }

    pub(super) fn skip_blank_lines(&self, mut input: Input<'t>) -> Input<'t> {
        while let Some(below) = self.next_line(input) {
            self.budget.take(1);
            input = below;
        }
        input
    }

    /// Splits `input` where `scope` ends, which is before any blanks left over on its last line.
    pub(super) fn split_scope(&self, input: Input<'t>, scope: Scope) -> (Input<'t>, Input<'t>) {
        if self.at_line_end(input) && self.next_line_within(input, scope).is_none() {
            return input.split_at(0);
        }
        input.split_at(match scope {
            Scope::Line => self.run_length(&self.runs.line, input, || line_length(input)),
            Scope::Section => self.run_length(&self.runs.section, input, || {
                let mut rest = &input[line_length(input)..];
                while let Some(below) = self.next_line_within(rest, Scope::Section) {
                    rest = &below[line_length(below)..];
                }
                input.len() - rest.len()
            }),
            Scope::Text => input.len(),
        })
    }
}

/// The length of the first line, without its line end and the blanks before that.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(super) fn line_length(input: Input<'_>) -> usize {
    // Most lines end before `memchr` has warmed up.
    match input.first_chunk::<16>().and_then(|near| near.iter().position(|&byte| byte <= b' ')) {
        Some(end) if input[end] == b'\n' => end,
        _ => long_line_length(input),
    }
}

fn long_line_length(input: Input<'_>) -> usize {
    let end = memchr::memchr(b'\n', input);
    without_trailing_blanks(end.map_or(input, |end| &input[..end])).len()
}

/// A line without the blanks at its end, or the CR of its line end.
#[inline]
pub(super) fn without_trailing_blanks(line: Input<'_>) -> Input<'_> {
    let mut line = if let [line @ .., b'\r'] = line { line } else { line };
    while let [content @ .., b' ' | b'\t'] = line {
        line = content;
    }
    line
}

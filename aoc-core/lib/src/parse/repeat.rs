//! `many`, `list` and `{, ...}`.

use super::failure::Expected;
use super::{Input, Items, MISS, Mark, Room, Scanner, Step, attempt, place};

impl<'t> Scanner<'t> {
    /// Zero or more items. `closers` is the text after the hole, if this is a hole.
    /// `SOLID` says that no item is empty or blank.
    #[inline]
    pub fn repeat<I: Items, S, const SOLID: bool>(
        &self,
        start: Input<'t>,
        closers: &[Mark],
        room: &Room,
        mut separator: impl FnMut(Input<'t>) -> Step<'t, S>,
        mut item: impl FnMut(Input<'t>) -> Step<'t, I::Item>,
    ) -> Step<'t, I> {
        let mut values = I::default();
        // Blanks alone do not close an empty list: they may be the padding of its first item.
        if !closers.is_empty() && self.closes(start, closers, self.skip_blanks(start)) {
            let after_separator = attempt(separator(start))?.map_or(start, |(rest, _)| rest);
            if self.closes(start, closers, after_separator) {
                return Ok((start, values));
            }
        }
        let (mut end, mut input) = (start, start);
        loop {
            // Straight into the list, not through `attempt`: each move of the value is measurable.
            let rest = match item(input) {
                // An empty first item may yet be followed by a separator, as in `(|N)`.
                Ok((rest, _)) if !SOLID && self.read_nothing(end, rest) && values.count() > 0 => {
                    break;
                }
                Ok((rest, value)) => {
                    values.push(input, value, room);
                    rest
                }
                Err(nom::Err::Error(_)) => break,
                Err(stop) => return Err(stop),
            };
            end = rest;
            match attempt(separator(rest))? {
                Some((next, _)) if !self.closes(rest, closers, next) => input = next,
                _ => break,
            }
        }
        if !SOLID && self.read_nothing(start, end) {
            values = I::default();
        }
        self.spend_if_long(start, values.count())?;
        values.note(room);
        Ok((end, values))
    }

    /// `many1`, `list1` and `...+`: the `repetition` with those `closers`, if it finds an item.
    #[inline]
    pub fn not_empty<I: Items>(
        &self,
        start: Input<'t>,
        closers: &[Mark],
        repetition: impl FnOnce() -> Step<'t, I>,
    ) -> Step<'t, I> {
        let none = || self.miss(start, Expected::thing("at least one item"));
        if self.closes(start, closers, self.skip_blanks(start)) {
            return Err(none());
        }
        let (rest, values) = repetition()?;
        if values.count() > 0 {
            return Ok((rest, values));
        }
        // An item that was tried has said what it expected.
        Err(if self.furthest.place() < place(start) { none() } else { MISS })
    }

    /// Blanks at the end of a line count as nothing, or they could make an item of their own.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn read_nothing(&self, from: Input<'t>, to: Input<'t>) -> bool {
        match from {
            [b' ' | b'\t', ..] if self.at_line_end(from) => {
                to.len() >= self.skip_blanks(from).len()
            }
            _ => to.len() == from.len(),
        }
    }

    /// Whether one of `closers` is at `input`, and reaches past `rival`.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn closes(&self, input: Input<'t>, closers: &[Mark], rival: Input<'t>) -> bool {
        for &closer in closers {
            if self.after_mark(input, closer).is_some_and(|rest| rest.len() < rival.len()) {
                return true;
            }
        }
        false
    }
}

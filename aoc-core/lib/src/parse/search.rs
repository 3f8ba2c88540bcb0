//! The patterns that try one place after another: `any` and `scan`.

use std::cell::Cell;

use super::budget::RETRY;
use super::failure::Expected;
use super::layout::line_length;
use super::runs::count_while;
use super::{Input, Items, MISS, Mark, Room, Scanner, Scope, Step, Stop, attempt, place};

/// The places, up to the end of a line, where the rest of a template is known not to match after
/// one of its `any` holes. Without this, each further `any` would multiply the time by the line's length.
#[derive(Default)]
pub struct DeadEnds(Cell<(usize, usize, usize)>);

impl<'t> Scanner<'t> {
    /// An `any` within a template: the shortest piece after which `rest` matches.
    /// `opening` is the text that `rest` starts with, if it starts with text.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn any_before<T>(
        &self,
        input: Input<'t>,
        dead_ends: &DeadEnds,
        opening: Option<Mark>,
        mut rest: impl FnMut(Input<'t>) -> Step<'t, T>,
    ) -> Step<'t, (&'t str, T)> {
        self.expect_content(input)?;
        let (dead_from, dead_to) = match dead_ends.0.get() {
            // What does not match in one field may do so in another that overlaps it.
            (from, to, text_end) if text_end == place(input) + input.len() => (from, to),
            _ => (0, 0),
        };
        let mut tried = false;
        let mut end = input;
        let last = loop {
            end = after_character(end);
            if (dead_from..=dead_to).contains(&place(end)) {
                break dead_to;
            }
            if opening.is_none_or(|mark| self.after_mark(end, mark).is_some()) {
                tried = true;
                self.spend(input, RETRY)?;
                if let Some((after, values)) = attempt(rest(end))? {
                    let length = input.len() - end.len();
                    self.spend_if_long(input, length)?;
                    return Ok((after, (self.piece(input, length), values)));
                }
            }
            if self.at_line_end(end) {
                // An attempt that failed has said why, and that is nearer the mistake than this.
                if let Some(Mark::Text(text, _) | Mark::Exact(text)) = opening.filter(|_| !tried) {
                    self.miss(end, Expected::text(text));
                }
                break place(end);
            }
        };
        self.spend_if_long(input, input.len() - end.len())?;
        dead_ends.0.set((place(after_character(input)), last, place(input) + input.len()));
        Err(MISS)
    }

    /// An `any` with nothing after it in its template: up to one of `stops`, or the line end.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn any_until(&self, input: Input<'t>, stops: &[Mark]) -> Step<'t, &'t str> {
        self.expect_content(input)?;
        let length = if stops.is_empty() {
            line_length(input)
        } else {
            let mut end = input;
            while !self.at_line_end(end) && !self.at_mark(end, stops) {
                end = after_character(end);
            }
            input.len() - end.len()
        };
        if length == 0 {
            return Err(self.miss(input, Expected::thing("some text")));
        }
        self.spend_if_long(input, length)?;
        Ok((&input[length..], self.piece(input, length)))
    }

    /// Checks that a template is over here, so that its `any` goes on looking if it is not.
    #[inline]
    pub fn expect_stop(&self, input: Input<'t>, stops: &[Mark]) -> Result<(), Stop> {
        if self.at_mark(input, stops) { Ok(()) } else { self.expect_line_end(input) }
    }

    /// `scan(p)`. `can_start` tells whether a match may start with a byte.
    #[inline]
    pub fn scan<I: Items>(
        &self,
        mut input: Input<'t>,
        scope: Scope,
        room: &Room,
        can_start: impl Fn(u8) -> bool,
        mut item: impl FnMut(Input<'t>) -> Step<'t, I::Item>,
    ) -> Step<'t, I> {
        let (region, end) = self.split_scope(input, scope);
        self.spend_if_long(input, region.len())?;
        let mut values = I::default();
        loop {
            let ahead = &input[..input.len().saturating_sub(end.len())];
            input = &input[count_while(ahead, |byte| !can_start(byte))..];
            if input.len() <= end.len() {
                values.note(room);
                return Ok((input, values));
            }
            self.spend(input, RETRY)?;
            input = match attempt(item(input))? {
                Some((rest, value)) if rest.len() < input.len() => {
                    values.push(input, value, room);
                    rest
                }
                _ => after_character(input),
            };
        }
    }
}

/// `input`, which is not empty, without its first character.
#[inline]
pub(super) fn after_character(input: Input<'_>) -> Input<'_> {
    match input[0] {
        first if first.is_ascii() => &input[1..],
        first => &input[first.leading_ones() as usize..],
    }
}

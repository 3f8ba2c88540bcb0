//! A hole with a width: `{:5hex}` and `{:1-3digits}`.

use std::ops::RangeInclusive;

use super::failure::Expected;
use super::search::after_character;
use super::text::is_blank;
use super::{Input, Scanner, Step};

impl<'t> Scanner<'t> {
    /// Shows `item` no more characters than `width` allows, and checks that it took enough of them.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn field<T>(
        &self,
        input: Input<'t>,
        width: RangeInclusive<usize>,
        description: &'static str,
        item: impl FnOnce(Input<'t>) -> Step<'t, T>,
    ) -> Step<'t, T> {
        let (least, most) = width.into_inner();
        let plain = input.get(..most).filter(|field| field.iter().all(u8::is_ascii_graphic));
        let field = plain.unwrap_or_else(|| self.characters(input, most));
        let (mut unread, value) = item(field)?;
        // A column may be padded on its right.
        if least == most {
            unread = self.skip_blanks(unread);
        }
        let length = field.len() - unread.len();
        if length < least || plain.is_none() && self.piece(input, length).chars().count() < least {
            return Err(self.miss(input, Expected::thing(description)));
        }
        Ok((&input[length..], value))
    }

    /// Up to `count` characters of the line, without the blanks that end it.
    fn characters(&self, input: Input<'t>, count: usize) -> Input<'t> {
        let mut rest = input;
        for _ in 0..count {
            let is_cell = self.is_cut_short(rest) && rest.first().copied().is_some_and(is_blank);
            if self.at_line_end(rest) && !is_cell {
                break;
            }
            rest = after_character(rest);
        }
        &input[..input.len() - rest.len()]
    }
}

//! The built-ins that are a word, a character, a truth value or a point.

use nom::Parser;
use nom::branch::alt;

use super::budget::SHORT;
use super::failure::{Expected, WORD};
use super::runs::{count_long_run, count_short_run};
use super::symbols::direction_symbols;
use super::{Input, MISS, Scanner, Scope, Step};
use crate::{Direction, Point, Point3};

/// A type that is built in.
pub trait Readable<'t>: Sized {
    fn read(scanner: &Scanner<'t>, input: Input<'t>) -> Step<'t, Self>;
}

static IN_WORD: [bool; 256] = {
    let mut table = [false; 256];
    let mut byte = 0_u8;
    while byte.is_ascii() {
        table[byte as usize] = in_word(byte);
        byte += 1;
    }
    table
};

/// Comparisons, for vector code. One byte is looked up sooner in [`IN_WORD`].
const fn in_word(byte: u8) -> bool {
    ((byte | 0x20).wrapping_sub(b'a') < 26) | (byte.wrapping_sub(b'0') < 10) | (byte == b'_')
}

impl<'t> Scanner<'t> {
    /// A hole of type `T`.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn read<T: Readable<'t>>(&self, input: Input<'t>) -> Step<'t, T> {
        T::read(self, input)
    }

    /// `word`
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn word(&self, input: Input<'t>) -> Step<'t, &'t str> {
        let short = count_short_run(input, |byte| IN_WORD[usize::from(byte)]);
        match short.unwrap_or_else(|| self.long_word_length(input)) {
            0 => Err(self.miss(input, WORD)),
            length => Ok((&input[length..], self.piece(input, length))),
        }
    }

    fn long_word_length(&self, input: Input<'t>) -> usize {
        match count_long_run(&input[..input.len().min(SHORT)], in_word) {
            SHORT => self.run_length(&self.runs.word, input, || count_long_run(input, in_word)),
            length => length,
        }
    }

    fn rare_character(&self, input: Input<'t>) -> Option<char> {
        // A blank that is a grid's cell only looks like the end of its line.
        let first = self.piece(input, input.len()).chars().next();
        let first = first.filter(|_| self.is_cut_short(input) || !self.at_line_end(input));
        if first.is_none() {
            self.miss(input, Expected::thing("a character"));
        }
        first
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn next_coordinate(&self, input: Input<'t>) -> Step<'t, i64> {
        self.read(self.text(input, ",", Scope::Line)?)
    }
}

impl<'t: 'word, 'word> Readable<'t> for &'word str {
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn read(scanner: &Scanner<'t>, input: Input<'t>) -> Step<'t, Self> {
        scanner.word(input)
    }
}

impl<'t> Readable<'t> for String {
    fn read(scanner: &Scanner<'t>, input: Input<'t>) -> Step<'t, Self> {
        let (rest, word) = scanner.word(input)?;
        scanner.spend_if_long(input, word.len())?;
        Ok((rest, word.to_owned()))
    }
}

impl<'t> Readable<'t> for char {
    #[inline]
    fn read(scanner: &Scanner<'t>, input: Input<'t>) -> Step<'t, Self> {
        match input {
            [first @ b'!'..=b'~', rest @ ..] => Ok((rest, Self::from(*first))),
            _ => scanner.rare_character(input).map(|it| (&input[it.len_utf8()..], it)).ok_or(MISS),
        }
    }
}

impl<'t> Readable<'t> for bool {
    fn read(scanner: &Scanner<'t>, input: Input<'t>) -> Step<'t, Self> {
        let truth = |text, value| move |input| Ok((scanner.exact(input, text)?, value));
        alt((truth("true", true), truth("false", false))).parse_complete(input)
    }
}

impl<'t> Readable<'t> for Direction {
    #[inline]
    fn read(scanner: &Scanner<'t>, input: Input<'t>) -> Step<'t, Self> {
        scanner.symbol(input, direction_symbols())
    }
}

impl<'t> Readable<'t> for Point {
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn read(scanner: &Scanner<'t>, input: Input<'t>) -> Step<'t, Self> {
        let (input, x) = scanner.read(input)?;
        let (input, y) = scanner.next_coordinate(input)?;
        Ok((input, Self::new(x, y)))
    }
}

impl<'t> Readable<'t> for Point3 {
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn read(scanner: &Scanner<'t>, input: Input<'t>) -> Step<'t, Self> {
        let (input, Point { x, y }) = scanner.read(input)?;
        let (input, z) = scanner.next_coordinate(input)?;
        Ok((input, Self::new(x, y, z)))
    }
}

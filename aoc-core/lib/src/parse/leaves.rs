//! The built-ins that are a word, a character, a truth value or a point.

use super::budget::SHORT;
use super::failure::{Expected, WORD};
use super::runs::count_while;
use super::{Input, Scanner, Scope, Step, Stop};
use crate::{Direction, Point, Point3};

/// A type that is built in.
pub trait Readable<'t>: Sized {
    fn read(scanner: &Scanner<'t>, input: Input<'t>) -> Step<'t, Self>;
}

static IN_WORD: [bool; 256] = {
    let mut table = [false; 256];
    let mut byte = 0_u8;
    while byte.is_ascii() {
        table[byte as usize] = byte.is_ascii_alphanumeric() || byte == b'_';
        byte += 1;
    }
    table
};

/// A table, as branches on a random walk would be mispredicted.
static DIRECTIONS: [Option<Direction>; 256] = {
    let mut table = [None; 256];
    let spellings = b"URDL^>v<NESW";
    let mut index = 0;
    while index < spellings.len() {
        table[spellings[index] as usize] = Some(Direction::ALL[index % 4]);
        index += 1;
    }
    table
};

#[inline]
fn in_word(byte: u8) -> bool {
    IN_WORD[usize::from(byte)]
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
        let length = match count_while(&input[..input.len().min(SHORT)], in_word) {
            0 => return Err(self.miss(input, WORD)),
            SHORT => self.long_word_length(input),
            length => length,
        };
        Ok((&input[length..], self.piece(input, length)))
    }

    #[cold]
    #[inline]
    fn long_word_length(&self, input: Input<'t>) -> usize {
        self.run_length(&self.runs.word, input, || count_while(input, in_word))
    }

    /// `digit`
    #[inline]
    pub fn digit(&self, input: Input<'t>) -> Step<'t, u8> {
        match input {
            [digit @ b'0'..=b'9', rest @ ..] => Ok((rest, digit - b'0')),
            _ => Err(self.miss(input, Expected::Thing("a digit"))),
        }
    }

    /// `many(digit)`
    #[inline]
    pub fn many_digits(&self, input: Input<'t>) -> Step<'t, Vec<u8>> {
        let (run, rest) = self.run_of(input, |byte| byte.is_ascii_digit(), Self::digit)?;
        Ok((rest, run.iter().map(|digit| digit.wrapping_sub(b'0')).collect()))
    }

    /// `many(Direction)`
    #[inline]
    pub fn many_directions(&self, input: Input<'t>) -> Step<'t, Vec<Direction>> {
        let direction = |byte| DIRECTIONS[usize::from(byte)];
        let (run, rest) =
            self.run_of(input, |byte| direction(byte).is_some(), Self::read::<Direction>)?;
        Ok((rest, run.iter().map(|&byte| direction(byte).unwrap_or(Direction::Up)).collect()))
    }

    /// Splits off the bytes that `item` reads, so that their `Vec` is allocated once and filled blind.
    #[inline]
    fn run_of<T>(
        &self,
        input: Input<'t>,
        is_item: impl Fn(u8) -> bool,
        item: impl Fn(&Self, Input<'t>) -> Step<'t, T>,
    ) -> Result<(Input<'t>, Input<'t>), Stop> {
        let (run, rest) = input.split_at(count_while(input, is_item));
        self.spend_if_long(input, run.len())?;
        // It fails, and so records that one more would have done.
        let _ = item(self, rest);
        Ok((run, rest))
    }

    fn rare_character(&self, input: Input<'t>) -> Step<'t, char> {
        // A blank that is a grid's cell only looks like the end of its line.
        let is_cell = self.is_cut_short(input);
        match self.piece(input, input.len()).chars().next() {
            Some(first) if is_cell || !self.at_line_end(input) => {
                Ok((&input[first.len_utf8()..], first))
            }
            _ => Err(self.miss(input, Expected::Thing("a character"))),
        }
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
    #[inline]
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
            _ => scanner.rare_character(input),
        }
    }
}

impl<'t> Readable<'t> for bool {
    fn read(scanner: &Scanner<'t>, input: Input<'t>) -> Step<'t, Self> {
        let truth = |text, value| scanner.exact(input, text).map(|rest| (rest, value));
        truth("true", true).or_else(|_| truth("false", false))
    }
}

impl<'t> Readable<'t> for Direction {
    #[inline]
    fn read(scanner: &Scanner<'t>, input: Input<'t>) -> Step<'t, Self> {
        match input.first().and_then(|&first| DIRECTIONS[usize::from(first)]) {
            Some(direction) => Ok((&input[1..], direction)),
            None => Err(scanner.miss(input, Expected::Thing("a direction (UDLR, ^v<> or NSWE)"))),
        }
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

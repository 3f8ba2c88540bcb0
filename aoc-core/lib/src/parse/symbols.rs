//! Patterns that read one byte out of a set: `digit`, `Direction`, `byte_of`, and a `one_of` of single characters.
//!
//! A run or a grid of them is checked first and converted afterwards. Neither step has a branch for each
//! byte, so the compiler turns both into vector code.

use super::failure::Expected;
use super::runs::{count_long_run, count_run};
use super::{Input, MISS, Scanner, Step};
use crate::{Direction, Grid};

/// A set of printable ASCII bytes without the space, and the value of each.
pub struct Symbols<Test, Value> {
    /// What an error calls them.
    pub expected: Expected,
    /// Whether a byte is one of them. It should not branch.
    pub contains: Test,
    /// The value of a byte that is one of them.
    pub value: Value,
}

/// `digit`
#[inline]
#[must_use]
pub fn digit_symbols() -> Symbols<impl Fn(u8) -> bool, impl FnMut(u8) -> u8> {
    Symbols {
        expected: Expected::thing("a digit"),
        contains: |byte: u8| byte.is_ascii_digit(),
        value: |byte: u8| byte.wrapping_sub(b'0'),
    }
}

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

/// `Direction`
#[inline]
#[must_use]
pub fn direction_symbols() -> Symbols<impl Fn(u8) -> bool, impl FnMut(u8) -> Direction> {
    Symbols {
        expected: Expected::thing("a direction (UDLR, ^v<> or NSWE)"),
        contains: |byte: u8| DIRECTIONS[usize::from(byte)].is_some(),
        value: |byte: u8| DIRECTIONS[usize::from(byte)].unwrap_or(Direction::Up),
    }
}

impl<'t> Scanner<'t> {
    /// One of `symbols`.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn symbol<T>(
        &self,
        input: Input<'t>,
        mut symbols: Symbols<impl Fn(u8) -> bool, impl FnMut(u8) -> T>,
    ) -> Step<'t, T> {
        match input {
            [first, rest @ ..] if (symbols.contains)(*first) => Ok((rest, (symbols.value)(*first))),
            _ => Err(self.miss(input, symbols.expected)),
        }
    }

    /// `many` of `symbols`.
    pub fn many_symbols<T>(
        &self,
        input: Input<'t>,
        symbols: Symbols<impl Fn(u8) -> bool, impl FnMut(u8) -> T>,
    ) -> Step<'t, Vec<T>> {
        let (run, rest) = input.split_at(count_long_run(input, symbols.contains));
        self.spend_if_long(input, run.len())?;
        // One more would have done.
        self.miss(rest, symbols.expected);
        Ok((rest, run.iter().copied().map(symbols.value).collect()))
    }

    /// `word_of`
    #[inline]
    pub fn word_of<Value>(
        &self,
        input: Input<'t>,
        symbols: Symbols<impl Fn(u8) -> bool, Value>,
    ) -> Step<'t, &'t str> {
        let length = count_run(input, symbols.contains);
        self.spend_if_long(input, length)?;
        let rest = &input[length..];
        // Saying that one more would have done takes time, so only where that looks like the mistake.
        if length == 0
            || rest.first().is_some_and(|next| next.is_ascii_alphanumeric() || !next.is_ascii())
        {
            self.miss(rest, symbols.expected);
        }
        if length == 0 { Err(MISS) } else { Ok((rest, self.piece(input, length))) }
    }

    /// `letters`
    #[inline]
    pub fn letters(&self, input: Input<'t>) -> Step<'t, &'t str> {
        let contains = |byte: u8| byte.is_ascii_alphabetic();
        self.word_of(input, Symbols { expected: Expected::thing("a letter"), contains, value: () })
    }

    /// A `grid` of `symbols`.
    pub fn symbol_grid<T>(
        &self,
        input: Input<'t>,
        Symbols { expected, contains, value }: Symbols<impl Fn(u8) -> bool, impl FnMut(u8) -> T>,
    ) -> Step<'t, Grid<T>> {
        let count = |cells: &[u8]| count_long_run(cells, &contains);
        let (rest, (width, cells)) =
            self.byte_cells(input, &count, &|at| self.miss(at, expected))?;
        Ok((rest, Grid::from_cells(width, cells.into_iter().map(value).collect())))
    }
}

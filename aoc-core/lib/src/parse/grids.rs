//! `grid`, `grid(p)` and `drawing`.

use std::ops::RangeInclusive;

use super::failure::Expected;
use super::layout::line_length;
use super::runs::count_while;
use super::search::after_character;
use super::{Input, Scanner, Scope, Skip, Step, Stop};
use crate::Grid;

/// A drawing may have this many cells, and `PADDING_PER_BYTE` more for each byte of it.
const FREE_CELLS: usize = 1 << 24;
const PADDING_PER_BYTE: usize = 64;

impl<'t> Scanner<'t> {
    /// `grid`
    #[inline]
    pub fn grid(&self, input: Input<'t>) -> Step<'t, Grid<u8>> {
        if let Some(found) = self.tidy_grid(input, b' '..=b'~', 0)? {
            return Ok(found);
        }
        self.rectangle(input, |row, cells| {
            self.expect_ascii(row)?;
            cells.extend_from_slice(row);
            Ok(())
        })
    }

    /// `grid(digit)`
    #[inline]
    pub fn digit_grid(&self, input: Input<'t>) -> Step<'t, Grid<u8>> {
        match self.tidy_grid(input, b'0'..=b'9', b'0')? {
            Some(found) => Ok(found),
            None => self.grid_of(input, |cell| self.digit(cell)),
        }
    }

    /// A grid of `allowed` bytes, each less `zero`, if it has LF line ends and no trailing blanks.
    /// Then every row is where the first one's width says, and is checked and copied as a vector.
    #[inline]
    fn tidy_grid(
        &self,
        input: Input<'t>,
        allowed: RangeInclusive<u8>,
        zero: u8,
    ) -> Result<Option<(Input<'t>, Grid<u8>)>, Stop> {
        self.expect_first_row(input)?;
        let width = line_length(input);
        let (lowest, spread) = (*allowed.start(), allowed.end() - allowed.start());
        let is_row = |line: &Input| match line.split_at_checked(width) {
            Some((row @ [.., last], [] | [b'\n'])) if *last != b' ' => {
                row.iter().fold(0, |most, byte| byte.wrapping_sub(lowest).max(most)) <= spread
            }
            _ => false,
        };
        let height = input.chunks(width + 1).take_while(is_row).count();
        let (block, rest) = input.split_at((height * (width + 1)).saturating_sub(1));
        self.spend(input, width + block.len())?;
        if height == 0 || self.next_line_within(rest, Scope::Section).is_some() {
            return Ok(None);
        }
        let mut cells = Vec::with_capacity(width * height);
        block.chunks(width + 1).for_each(|line| cells.extend_from_slice(&line[..width]));
        cells.iter_mut().for_each(|cell| *cell = cell.wrapping_sub(zero));
        Ok(Some((rest, Grid::from_cells(width, cells))))
    }

    /// `grid(p)`. `cell` is given one character and nothing after it.
    #[inline]
    pub fn grid_of<T>(
        &self,
        input: Input<'t>,
        mut cell: impl FnMut(Input<'t>) -> Step<'t, T>,
    ) -> Step<'t, Grid<T>> {
        self.rectangle(input, |mut row, cells| {
            cells.reserve(row.len());
            while !row.is_empty() {
                let character;
                (character, row) = row.split_at(row.len() - after_character(row).len());
                match cell(character)? {
                    ([], value) => cells.push(value),
                    _ => return Err(self.miss(character, Expected::Thing("a cell of the grid"))),
                }
            }
            Ok(())
        })
    }

    /// `drawing`
    #[inline]
    pub fn drawing(&self, input: Input<'t>) -> Step<'t, Grid<u8>> {
        let (mut width, mut height) = (0, 0);
        let end = self.each_row(input, |row| {
            self.expect_ascii(row)?;
            if let Some(tab) = memchr::memchr(b'\t', row) {
                return Err(self.abort(&row[tab..], &"a tab has no fixed width; draw with spaces"));
            }
            (width, height) = (row.len().max(width), height + 1);
            Ok(())
        })?;
        let length = input.len() - end.len();
        if width.saturating_mul(height) > FREE_CELLS + length.saturating_mul(PADDING_PER_BYTE) {
            let message = format_args!("this drawing of {width} by {height} is nearly all padding");
            return Err(self.abort(input, &message));
        }
        let mut cells = Vec::with_capacity(width * height);
        self.each_row(input, |row| {
            cells.extend_from_slice(row);
            cells.resize(cells.len() + width - row.len(), b' ');
            Ok(())
        })?;
        Ok((end, Grid::from_cells(width, cells)))
    }

    /// Rows that all have as many cells as the first.
    #[inline]
    fn rectangle<T>(
        &self,
        input: Input<'t>,
        mut add_row: impl FnMut(Input<'t>, &mut Vec<T>) -> Result<(), Stop>,
    ) -> Step<'t, Grid<T>> {
        let mut cells = Vec::new();
        let mut width = 0;
        let end = self.each_row(input, |row| {
            let before = cells.len();
            add_row(row, &mut cells)?;
            let length = cells.len() - before;
            if before == 0 {
                width = length;
            }
            if length == width { Ok(()) } else { Err(self.ragged(row, length, width)) }
        })?;
        Ok((end, Grid::from_cells(width, cells)))
    }

    /// Visits the lines up to the next blank one, without the blanks at their ends.
    #[inline]
    fn each_row(
        &self,
        mut input: Input<'t>,
        mut visit: impl FnMut(Input<'t>) -> Result<(), Stop>,
    ) -> Skip<'t> {
        self.expect_first_row(input)?;
        loop {
            let (row, rest) = input.split_at(line_length(input));
            self.spend(input, row.len())?;
            visit(row)?;
            match self.next_line_within(rest, Scope::Section) {
                Some(below) => input = below,
                None => return Ok(rest),
            }
        }
    }

    #[inline]
    fn expect_first_row(&self, input: Input<'t>) -> Result<(), Stop> {
        if self.byte_before(input) != b'\n' {
            return Err(self.miss(input, Expected::Thing("a grid that starts its own line")));
        }
        self.expect_content(input)
    }

    #[cold]
    fn ragged(&self, row: Input<'t>, length: usize, width: usize) -> Stop {
        let text = self.piece(row, row.len());
        let caret = text.char_indices().nth(width).map_or(row.len(), |(offset, _)| offset);
        let message = format_args!(
            "this row is {length} wide, but the first is {width} (`drawing` pads short rows)"
        );
        self.abort(&row[caret..], &message)
    }

    #[inline]
    fn expect_ascii(&self, row: Input<'t>) -> Result<(), Stop> {
        if row.iter().fold(true, |all, &byte| all & is_cell(byte)) {
            return Ok(());
        }
        let message = "a grid of bytes holds only printable ASCII (`grid(char)` holds anything)";
        Err(self.abort(&row[count_while(row, is_cell)..], &message))
    }
}

#[inline]
fn is_cell(byte: u8) -> bool {
    (b' '..=b'~').contains(&byte) | (byte == b'\t')
}

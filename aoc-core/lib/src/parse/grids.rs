//! `grid`, `grid(p)` and `drawing`.

use super::failure::Expected;
use super::layout::line_length;
use super::runs::count_long_run;
use super::search::after_character;
use super::{Input, Scanner, Scope, Skip, Step, Stop};
use crate::Grid;

/// A drawing may have this many cells, and `PADDING_PER_BYTE` more for each byte of it.
const FREE_CELLS: usize = 1 << 24;
const PADDING_PER_BYTE: usize = 64;

/// A grid's width, and its cells row by row.
type Cells<T> = (usize, Vec<T>);

impl<'t> Scanner<'t> {
    /// `grid`
    pub fn grid(&self, input: Input<'t>) -> Step<'t, Grid<u8>> {
        let count = |cells: &[u8]| count_long_run(cells, is_cell);
        let (rest, (width, cells)) = self.byte_cells(input, &count, &|at| self.not_ascii(at))?;
        Ok((rest, Grid::from_cells(width, cells)))
    }

    /// The width and the cells of a grid of bytes. `count` tells how many bytes at the start of a
    /// slice may be cells, and `refuse` is given the first that may not.
    pub(super) fn byte_cells(
        &self,
        input: Input<'t>,
        count: &dyn Fn(&[u8]) -> usize,
        refuse: &dyn Fn(Input<'t>) -> Stop,
    ) -> Step<'t, Cells<u8>> {
        match self.tidy_cells(input)? {
            Some((rest, (width, cells))) if count(&cells) == cells.len() => {
                Ok((rest, (width, cells)))
            }
            _ => self.rectangle(input, |row, cells| match &row[count(row)..] {
                [] => {
                    cells.extend_from_slice(row);
                    Ok(())
                }
                other => Err(refuse(other)),
            }),
        }
    }

    /// With LF line ends and no blanks at its edges, every row is where the first one's width says.
    fn tidy_cells(&self, input: Input<'t>) -> Result<Option<(Input<'t>, Cells<u8>)>, Stop> {
        self.expect_first_row(input)?;
        let width = line_length(input);
        let is_row = |line: &Input| {
            matches!(line.split_at_checked(width), Some(([.., b'!'..=b'~'], [] | [b'\n'])))
                && line[0].is_ascii_graphic()
        };
        let height = input.chunks(width + 1).take_while(is_row).count();
        let (block, rest) = input.split_at((height * (width + 1)).saturating_sub(1));
        self.spend(input, width + block.len())?;
        if height == 0 || self.next_line_within(rest, Scope::Section).is_some() {
            return Ok(None);
        }
        let mut cells = Vec::with_capacity(width * height);
        block.chunks(width + 1).for_each(|line| cells.extend_from_slice(&line[..width]));
        Ok(Some((rest, (width, cells))))
    }

    /// `grid(p)`. `cell` is given one character and nothing after it.
    pub fn grid_of<T>(
        &self,
        input: Input<'t>,
        mut cell: impl FnMut(Input<'t>) -> Step<'t, T>,
    ) -> Step<'t, Grid<T>> {
        let (rest, (width, cells)) = self.rectangle(input, |mut row, cells| {
            cells.reserve(row.len());
            while !row.is_empty() {
                let character;
                (character, row) = row.split_at(row.len() - after_character(row).len());
                match cell(character)? {
                    ([], value) => cells.push(value),
                    _ => return Err(self.miss(character, Expected::thing("a cell of the grid"))),
                }
            }
            Ok(())
        })?;
        Ok((rest, Grid::from_cells(width, cells)))
    }

    /// `drawing`
    pub fn drawing(&self, input: Input<'t>) -> Step<'t, Grid<u8>> {
        let (mut width, mut height) = (0, 0);
        let end = self.each_row(input, |row| {
            if let other @ [_, ..] = &row[count_long_run(row, is_cell)..] {
                return Err(self.not_ascii(other));
            }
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
    fn rectangle<T>(
        &self,
        input: Input<'t>,
        mut add_row: impl FnMut(Input<'t>, &mut Vec<T>) -> Result<(), Stop>,
    ) -> Step<'t, Cells<T>> {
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
        Ok((end, (width, cells)))
    }

    /// Visits the lines up to the next blank one, without the blanks at their ends.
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

    fn expect_first_row(&self, input: Input<'t>) -> Result<(), Stop> {
        if self.byte_before(input) != b'\n' {
            return Err(self.miss(input, Expected::thing("a grid that starts its own line")));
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

    fn not_ascii(&self, at: Input<'t>) -> Stop {
        self.abort(at, &"a grid of bytes holds only printable ASCII (`grid(char)` holds anything)")
    }
}

fn is_cell(byte: u8) -> bool {
    (b' '..=b'~').contains(&byte) | (byte == b'\t')
}

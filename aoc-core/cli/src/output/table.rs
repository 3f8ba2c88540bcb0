//! Aligned columns.

use anstyle::Style;
use unicode_width::UnicodeWidthStr;

use super::terminal::{self, BOLD, PLAIN, printable};
use crate::Result;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Align {
    Left,
    Right,
}

pub(crate) struct Cell {
    text: String,
    style: Style,
}

impl Cell {
    pub fn styled(text: impl AsRef<str>, style: Style) -> Self {
        Self { text: printable(text.as_ref()), style }
    }
}

impl<T: AsRef<str>> From<T> for Cell {
    fn from(text: T) -> Self {
        Self::styled(text, PLAIN)
    }
}

/// Column widths are settled first, so that rows can be printed as they come.
pub(crate) struct Table {
    headings: Vec<(String, Align)>,
    widths: Vec<usize>,
}

impl Table {
    pub fn new<T: Into<String>>(headings: impl IntoIterator<Item = (T, Align)>) -> Self {
        let headings: Vec<(String, Align)> =
            headings.into_iter().map(|(heading, align)| (heading.into(), align)).collect();
        Self { widths: headings.iter().map(|(heading, _)| heading.width()).collect(), headings }
    }

    /// Widens the columns for a row like this one.
    pub fn fit(&mut self, row: &[Cell]) {
        for (width, cell) in self.widths.iter_mut().zip(row) {
            *width = cell.text.lines().map(str::width).fold(*width, usize::max);
        }
    }

    pub fn print_headings(&self) -> Result<()> {
        let headings: Vec<Cell> =
            self.headings.iter().map(|(heading, _)| Cell::styled(heading, BOLD)).collect();
        self.print_row(&headings)
    }

    /// A cell of several lines keeps to its column. A row of no cells is a blank line.
    pub fn print_row(&self, row: &[Cell]) -> Result<()> {
        let height = row.iter().map(|cell| cell.text.lines().count()).max().unwrap_or(1);
        let mut lines = Vec::from_iter(row.iter().map(|cell| cell.text.lines()));
        (0..height).try_for_each(|_| {
            let cells = row.iter().enumerate().map(|(column, cell)| {
                self.pad(column, lines[column].next().unwrap_or_default(), cell.style)
            });
            terminal::result(Vec::from_iter(cells).join("  ").trim_end())
        })
    }

    pub fn print(mut self, rows: &[Vec<Cell>]) -> Result<()> {
        rows.iter().for_each(|row| self.fit(row));
        self.print_headings()?;
        rows.iter().try_for_each(|row| self.print_row(row))
    }

    pub fn print_markdown(mut self, rows: &[Vec<Cell>]) -> Result<()> {
        rows.iter().for_each(|row| self.fit(row));
        let print = |cells: Vec<&str>| {
            let padded =
                cells.iter().enumerate().map(|(column, text)| self.pad(column, text, PLAIN));
            terminal::result(format_args!("| {} |", Vec::from_iter(padded).join(" | ")))
        };
        print(self.headings.iter().map(|(heading, _)| heading.as_str()).collect())?;
        print(
            self.headings
                .iter()
                .map(|(_, align)| if *align == Align::Right { "--:" } else { ":--" })
                .collect(),
        )?;
        rows.iter().try_for_each(|row| print(row.iter().map(|cell| cell.text.as_str()).collect()))
    }

    fn pad(&self, column: usize, text: &str, style: Style) -> String {
        let padding = " ".repeat(self.widths[column].saturating_sub(text.width()));
        let style = if text.is_empty() { PLAIN } else { style };
        match self.headings[column].1 {
            Align::Left => format!("{style}{text}{style:#}{padding}"),
            Align::Right => format!("{padding}{style}{text}{style:#}"),
        }
    }
}

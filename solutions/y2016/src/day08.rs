//! Two-Factor Authentication: light rectangles in the corner of a small screen, and rotate its rows
//! and columns. How many pixels end up lit (part 1), and what do they spell (part 2)?
//!
//! The screen is a grid, and the operations are done as written. One that does not fit on the
//! screen is an error.

mod inputs;
mod show;

use aoc_core::limit;
use aoc_core::prelude::*;

const MOST_PIXELS: usize = 100_000;

enum Operation {
    Rectangle { width: usize, height: usize },
    RotateRow { y: usize, by: usize },
    RotateColumn { x: usize, by: usize },
}

#[input]
fn operations(text: &str) -> Result<Vec<Operation>> {
    parse!(
        text,
        lines(one_of(
            "rect {width}x{height}" => Operation::Rectangle { width, height },
            "rotate row y={y} by {by}" => Operation::RotateRow { y, by },
            "rotate column x={x} by {by}" => Operation::RotateColumn { x, by },
        ))
    )
}

impl Operation {
    fn apply(&self, screen: &mut Grid<bool>) -> Result<()> {
        match *self {
            Self::Rectangle { width, height } => {
                let fits = width <= screen.width() && height <= screen.height();
                ensure!(fits, "a rectangle of {width}x{height} does not fit on the screen");
                screen.rows_mut().take(height).for_each(|row| row[..width].fill(true));
            }
            Self::RotateRow { y, by } => {
                let Some(row) = screen.rows_mut().nth(y) else { bail!("there is no row {y}") };
                row.rotate_right(by % row.len());
            }
            Self::RotateColumn { x, by } => {
                ensure!(x < screen.width(), "there is no column {x}");
                let mut column: Vec<bool> = screen.column(x).copied().collect();
                column.rotate_right(by % screen.height());
                screen.rows_mut().zip(column).for_each(|(row, pixel)| row[x] = pixel);
            }
        }
        Ok(())
    }
}

/// The screen at the end. `watch` sees it after each operation.
fn display(
    operations: &[Operation],
    width: usize,
    height: usize,
    mut watch: impl FnMut(&Grid<bool>),
) -> Result<Grid<bool>> {
    ensure!(width > 0 && height > 0, "the screen has no pixels");
    limit(width.saturating_mul(height), MOST_PIXELS, "pixels")?;
    let mut screen = Grid::new(width, height, false);
    for operation in operations {
        operation.apply(&mut screen)?;
        watch(&screen);
    }
    Ok(screen)
}

#[day(8, part = 1, answer = 118, with(width = 50, height = 6))]
#[example(answer = 9)]
fn lit_pixels(operations: &[Operation], width: usize, height: usize) -> Result<usize> {
    Ok(display(operations, width, height, |_| {})?.count(true))
}

#[day(8, part = 2, answer = "LKEPAPPRLC", with(width = 50, height = 6))]
#[example(answer = "L")]
fn code(operations: &[Operation], width: usize, height: usize) -> Result<String> {
    read_letters(display(operations, width, height, |_| {})?.find_all(true))
}

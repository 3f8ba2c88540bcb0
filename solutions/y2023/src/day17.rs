//! Clumsy Crucible
//!
//! Each block of a city costs some heat to enter. The answer is the least loss on the way from the
//! top left to the bottom right. A crucible must turn left or right after 1 to 3 blocks (part 1), or
//! after 4 to 10 (part 2), and may stop only where it might turn.
//!
//! The usual method is Dijkstra's search, and `plain.rs` has it. This one is many times as fast.
//!
//! A route is straight runs that are horizontal and vertical in turn. So a block needs just two
//! least losses, one for arriving each way:
//!
//! ```text
//! vertical[block] = the least, over the runs that come down or up to it,
//!                   of horizontal[where the run starts] + the blocks that it enters
//! ```
//!
//! and likewise the other way round. Apply that rule in any order until it lowers nothing, and the
//! losses are the least (the Bellman-Ford method). As the order is free, sixteen blocks of a row
//! can be done at once: that is `runs.rs`. Good routes seldom go left. So settle the city in strips
//! of that width from left to right, and few of them have to be looked at again.

mod inputs;
mod plain;
mod runs;
mod show;

use std::ops::Range;

use aoc_core::limit;
use aoc_core::prelude::*;
use fearless_simd::{Level, Simd, dispatch};

use runs::{FAR, STRIP_WIDTH, lower_losses};

/// This keeps the loss of any good route below [`FAR`].
const MOST_ROWS_AND_COLUMNS: usize = 1_000_000;

#[input]
fn city(text: &str) -> Result<Grid<u8>> {
    let city = parse!(text, grid(digit))?;
    limit(city.width() + city.height(), MOST_ROWS_AND_COLUMNS, "rows and columns")?;
    Ok(city)
}

#[day(17, part = 1, answer = 656)]
#[example(answer = 26)]
fn crucible(city: &Grid<u8>) -> Result<u32> {
    Routes::<1, 3>::least_loss(city)
}

#[day(17, part = 2, answer = 784)]
#[example(answer = 44)]
fn ultra_crucible(city: &Grid<u8>) -> Result<u32> {
    Routes::<4, 10>::least_loss(city)
}

/// The best routes so far, with runs of `MIN` to `MAX` blocks.
///
/// In the three tables, the rows lie end to end. A wall of [`FAR`] fills up each row to whole
/// strips, and also `MAX` rows above and below the city. So no run needs a test for the edge.
struct Routes<const MIN: usize, const MAX: usize> {
    row_length: usize,
    /// The rows of the tables that hold the city.
    rows: Range<usize>,
    blocks: Vec<u32>,
    vertical: Vec<u32>,
    horizontal: Vec<u32>,
    /// For each strip and row, whether the rule might lower something there.
    is_stale: Vec<Vec<bool>>,
}

impl<const MIN: usize, const MAX: usize> Routes<MIN, MAX> {
    fn least_loss(city: &Grid<u8>) -> Result<u32> {
        let mut routes = Self::new(city);
        routes.settle();
        let factory = (routes.rows.end - 1) * routes.row_length + city.width() - 1;
        let loss = routes.vertical[factory].min(routes.horizontal[factory]);
        ensure!(loss < FAR, "no route with runs of {MIN} to {MAX} blocks ends at the factory");
        Ok(loss)
    }

    fn new(city: &Grid<u8>) -> Self {
        let strips = city.width() / STRIP_WIDTH + 1;
        let row_length = strips * STRIP_WIDTH;
        let all_rows = MAX + city.height() + MAX;
        let start = MAX * row_length;

        let mut blocks = vec![FAR; all_rows * row_length];
        for (padded_row, row) in blocks[start..].chunks_mut(row_length).zip(city.rows()) {
            for (block, &loss) in padded_row.iter_mut().zip(row) {
                *block = loss.into();
            }
        }
        let mut losses = vec![FAR; blocks.len()];
        losses[start] = 0;
        Self {
            row_length,
            rows: MAX..MAX + city.height(),
            blocks,
            vertical: losses.clone(),
            horizontal: losses,
            is_stale: vec![vec![true; all_rows]; strips],
        }
    }

    fn settle(&mut self) {
        let strips = self.is_stale.len();
        while (0..strips).any(|strip| self.has_stale_row(strip)) {
            for strip in 0..strips {
                while self.has_stale_row(strip) {
                    // This picks the widest vector instructions that the processor has.
                    dispatch!(Level::new(), simd => self.sweep(simd, strip));
                }
            }
        }
    }

    fn has_stale_row(&self, strip: usize) -> bool {
        self.is_stale[strip][self.rows.clone()].contains(&true)
    }

    /// Applies the rule down the strip and up again. It is inlined so as to get those instructions.
    #[inline(always)]
    fn sweep<S: Simd>(&mut self, simd: S, strip: usize) {
        let Self { row_length, rows, blocks, vertical, horizontal, is_stale } = self;
        for y in rows.clone().chain(rows.clone().rev()) {
            if !is_stale[strip][y] {
                continue;
            }
            let at = y * *row_length + strip * STRIP_WIDTH;
            if lower_losses::<S, MIN, MAX>(simd, vertical, horizontal, blocks, at, *row_length) {
                // Better horizontal runs start here, and may reach the strips on either side.
                let leftmost = strip.saturating_sub(1);
                for near_strip in is_stale.iter_mut().take(strip + 2).skip(leftmost) {
                    near_strip[y] = true;
                }
            }
            if lower_losses::<S, MIN, MAX>(simd, horizontal, vertical, blocks, at, 1) {
                // Better vertical runs start here.
                is_stale[strip][y - MAX..=y + MAX].fill(true);
            }
            is_stale[strip][y] = false;
        }
    }
}

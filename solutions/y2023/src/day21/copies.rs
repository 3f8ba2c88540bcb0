//! Counts the plots on which the walk can end, in endlessly many copies of one search.
//!
//! Take a plot that is reached with 50 steps to spare, in a row of copies 11 wide. In the next ones
//! it has 39, 28, 17 and 6 to spare, and it counts where that is even. Every other copy has the same
//! parity, so split the row in two. Each half has a period of 22 steps:
//!
//! ```text
//! 50  28  6      even: 50 / 22 + 1 = 3 copies
//! 39  17         odd: none
//! ```
//!
//! A quarter of the plane is split likewise, both across and down. Each part is a *lattice*: copies
//! that are one even period apart in both directions. For a square map there are four. Here is the
//! lattice that starts with the copy that has 50 steps to spare:
//!
//! ```text
//! 50  28  6
//! 28  6
//! 6
//! ```
//!
//! If `n` copies of its first row are within reach, then `n - 1` of the next row are, and so on. That
//! makes a triangle of `n (n + 1) / 2`.

use aoc_core::limit;
use aoc_core::prelude::*;
use num_integer::lcm;

use super::search::Ring;

/// Each ring takes one sum for each lattice. A square map has only four lattices, but one whose sides
/// have no common factor has four times as many as it has cells.
const MOST_LATTICES_TIMES_RINGS: i64 = 100_000_000;

/// Whether a plot that is reached with so many steps left can be the last.
pub fn can_end_after(spare_steps: i64) -> bool {
    spare_steps >= 0 && spare_steps % 2 == 0
}

pub enum Copies {
    One,
    /// A row or a column, in which each copy is `stride` steps further than the last.
    Line {
        stride: i64,
    },
    /// A quarter of the plane, with a `period` that is an even multiple of both sides of the map.
    Quarter {
        width: i64,
        height: i64,
        period: i64,
    },
}

impl Copies {
    /// A copy and all that lie beyond it. `shift` leads to the next: straight on for a line, and
    /// diagonally for a quarter.
    pub fn repeating(shift: Point, rings: usize) -> Result<Self> {
        let width = shift.x.abs();
        let height = shift.y.abs();
        if width == 0 || height == 0 {
            return Ok(Self::Line { stride: width + height });
        }
        let period = 2 * lcm(width, height);
        let lattices = (period / width) * (period / height);
        let what = "sums, for a map that is far from square";
        limit(lattices * rings as i64, MOST_LATTICES_TIMES_RINGS, what)?;
        Ok(Self::Quarter { width, height, period })
    }

    /// How many plots of these copies the walk can end on. `rings` are those of the nearest copy.
    pub fn last_plots(&self, rings: &[Ring], steps: i64) -> i128 {
        rings.iter().map(|ring| ring.plots as i128 * self.counting(steps - ring.distance)).sum()
    }

    /// In how many copies a plot counts, if it has `spare` steps left in the nearest.
    fn counting(&self, spare: i64) -> i128 {
        match *self {
            Self::One if can_end_after(spare) => 1,
            Self::One => 0,
            Self::Line { stride } => {
                let period = 2 * stride;
                in_line(spare, period) + in_line(spare - stride, period)
            }
            Self::Quarter { width, height, period } => {
                let mut copies = 0;
                // Each copy within the first period is the corner of one lattice.
                for across in 0..period / width {
                    for down in 0..period / height {
                        let edge = in_line(spare - across * width - down * height, period);
                        copies += edge * (edge + 1) / 2;
                    }
                }
                copies
            }
        }
    }
}

/// In how many copies of a line a plot counts, if they are an even `period` apart.
fn in_line(spare: i64, period: i64) -> i128 {
    if can_end_after(spare) { i128::from(spare / period + 1) } else { 0 }
}

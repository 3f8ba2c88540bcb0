//! The lowest total risk, by improving a whole diagonal of the cave at a time.
//!
//! ```text
//! 0 1 2 3     Number each cell by x + y. The cells of one diagonal do not touch each other.
//! 1 2 3 4     Each has two neighbours in the diagonal before (above it and to its left), and
//! 2 3 4 5     two in the diagonal after (below it and to its right).
//! ```
//!
//! Each cell holds the least total found for it so far. To improve a diagonal from one beside it, each
//! cell takes the lesser of its two neighbours there, adds its own risk, and keeps that if it is
//! better. With the diagonals stored as rows, vector instructions do this for 32 cells at once.
//!
//! A sweep forward finds the best paths that go only down and right. Every few diagonals it turns back,
//! for as long as steps up and left improve something, and then goes forward again from there. When no
//! step improves any total, they are all the least.

use aoc_core::prelude::*;
use fearless_simd::{Level, dispatch, prelude::*, u16x32};

const LANES: usize = 32;
/// How many diagonals a sweep takes before it turns back.
const STRIDE: usize = 12;
/// A cave that needs more turns than this for each diagonal is a maze, and better left to a search.
const MOST_TURNS: usize = 20;
/// Sums stop at this value, which also stands for a cell that is off the map or not yet reached.
const FAR: u16 = u16::MAX;

/// `None` if the total does not fit in 16 bits, or the paths wind too much.
pub fn lowest_risk(cave: &Grid<u8>) -> Option<usize> {
    let mut cave = Cave::new(cave);
    // This compiles the sweep for each set of vector instructions, and picks this processor's best.
    dispatch!(Level::new(), simd => cave.sweep(simd))
}

/// The cells, one diagonal after another, with at least one `FAR` before and after each diagonal.
struct Cave {
    risks: Vec<u16>,
    /// The least total risk found so far.
    totals: Vec<u16>,
    diagonals: Vec<Diagonal>,
}

/// Where a diagonal is stored, from its top cell down.
#[derive(Clone, Copy)]
struct Diagonal {
    start: usize,
    length: usize,
    top_row: usize,
}

impl Cave {
    fn new(grid: &Grid<u8>) -> Self {
        let width = grid.width();
        let height = grid.height();
        let mut diagonals = Vec::new();
        let mut risks = vec![FAR; LANES];
        risks.reserve(width * height + (width + height) * LANES);
        for sum in 0..width + height - 1 {
            let top_row = sum.saturating_sub(width - 1);
            let length = height.min(sum + 1) - top_row;
            let start = risks.len();
            diagonals.push(Diagonal { start, length, top_row });

            // Room for whole vectors, with a `FAR` to spare.
            risks.resize((start + length + 1).next_multiple_of(LANES), FAR);
            // In the grid's own order, the next cell down and to the left is one short of a row further.
            let top_cell = top_row * width + (sum - top_row);
            let cells = grid.cells()[top_cell..].iter().step_by((width - 1).max(1));
            for (risk, &cell) in risks[start..start + length].iter_mut().zip(cells) {
                *risk = cell.into();
            }
        }
        let mut totals = vec![FAR; risks.len() + LANES];
        totals[diagonals[0].start] = 0;
        Self { risks, totals, diagonals }
    }

    #[inline(always)]
    fn sweep<S: Simd>(&mut self, simd: S) -> Option<usize> {
        let last = self.diagonals.len() - 1;
        // Up to this diagonal no step, forward or back, improves a total.
        let mut settled = 0;
        let mut turns = 0;
        while settled < last {
            let start = settled;
            let front = last.min(start + STRIDE);
            for from in start..front {
                self.improve(simd, from, from + 1);
            }
            settled = front;
            for to in (0..front).rev() {
                if self.improve(simd, to + 1, to) {
                    settled = to;
                } else if to <= start {
                    // This diagonal has not changed, so it has nothing new for those before it.
                    break;
                }
            }
            turns += 1;
            if turns > MOST_TURNS * last {
                return None;
            }
        }
        let total = self.totals[self.diagonals[last].start];
        if total < FAR { Some(total.into()) } else { None }
    }

    /// Offers each cell of diagonal `to` its two neighbours in `from`. Tells whether any total fell.
    #[inline(always)]
    fn improve<S: Simd>(&mut self, simd: S, from: usize, to: usize) -> bool {
        let source = self.diagonals[from];
        let target = self.diagonals[to];
        // One neighbour is in the cell's own row. The other is stored just before that one if it is
        // above, and just after if it is below.
        let same_row = source.start + target.top_row - source.top_row;
        let mut beside = if from < to { same_row - 1 } else { same_row };

        let load = |cells: &[u16]| u16x32::from_slice(simd, &cells[..LANES]);
        let totals = &mut self.totals[..];
        let mut changes = u16x32::splat(simd, 0);
        for at in (target.start..target.start + target.length).step_by(LANES) {
            let neighbours = &totals[beside..][..LANES + 1];
            let best_neighbour = load(neighbours).min(load(&neighbours[1..]));
            let offer = best_neighbour.saturating_add(load(&self.risks[at..]));
            let old = load(&totals[at..]);
            let new = offer.min(old);
            new.store_slice(&mut totals[at..][..LANES]);
            changes |= new ^ old;
            beside += LANES;
        }
        changes.simd_ne(0).any_true()
    }
}

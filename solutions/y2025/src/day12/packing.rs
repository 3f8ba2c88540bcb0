//! A search for a packing.
//!
//! Go through the region's cells in reading order. The first free one is either the first cell of a present, or
//! it stays empty, which only so many may do. All cells before it are settled, so a state needs only the few
//! rows from there on. Different starts often lead to the same state, and it is tried only once.

use aoc_core::limit;
use aoc_core::prelude::*;
use itertools::Itertools;
use rustc_hash::FxHashSet;

use super::{Counts, Region};

/// For all regions together. A state costs a step for each shape, and no fewer than `LEAST_STEPS_A_STATE`.
const MOST_STEPS: usize = 9_000_000;
const LEAST_STEPS_A_STATE: usize = 6;

/// A bit for each cell in reading order, from some first cell on.
type Cells = u128;

/// A shape turned one way, with its first cell at the origin.
struct Pose {
    shape: usize,
    bounds: Bounds,
    cells: Cells,
}

#[derive(Clone, PartialEq, Eq, Hash)]
struct State {
    /// The place in reading order of the first free cell.
    next_cell: i64,
    /// Counted from that cell.
    taken: Cells,
    presents_left: Counts,
    /// How many more cells may stay empty.
    spare_cells: i64,
}

impl State {
    /// Takes these cells, and moves on to the first that is still free.
    fn covering(&self, cells: Cells) -> Self {
        let taken = self.taken | cells;
        let settled = taken.trailing_ones();
        let next_cell = self.next_cell + i64::from(settled);
        Self { next_cell, taken: taken.unbounded_shr(settled), ..self.clone() }
    }
}

pub struct Packer<'a> {
    shapes: &'a [Grid<bool>],
    steps: usize,
}

impl<'a> Packer<'a> {
    pub fn new(shapes: &'a [Grid<bool>]) -> Self {
        Self { shapes, steps: 0 }
    }

    pub fn can_pack(&mut self, region: &Region, spare_cells: i64) -> Result<bool> {
        // Short rows make for fewer states.
        let size = Point::new(region.width.min(region.length), region.width.max(region.length));
        let mut poses = Vec::new();
        for shape in region.counts.iter().positions(|&count| count > 0) {
            let its_poses = self.poses(shape, size)?;
            if its_poses.is_empty() {
                return Ok(false);
            }
            poses.extend(its_poses);
        }

        let start =
            State { next_cell: 0, taken: 0, presents_left: region.counts.clone(), spare_cells };
        let mut pending = vec![start];
        let mut seen = FxHashSet::default();
        while let Some(state) = pending.pop() {
            if state.presents_left.iter().all(|&count| count == 0) {
                return Ok(true);
            }
            for next in moves(&state, &poses, size) {
                if seen.insert(next.clone()) {
                    pending.push(next);
                    self.steps += self.shapes.len().max(LEAST_STEPS_A_STATE);
                }
            }
            limit(self.steps, MOST_STEPS, "steps of packing")?;
        }
        Ok(false)
    }

    /// The different ways in which a shape can lie in a region of this size.
    fn poses(&self, shape: usize, size: Point) -> Result<Vec<Pose>> {
        let mut poses = Vec::new();
        for turned in self.shapes[shape].orientations().into_iter().unique() {
            let cells = turned.find_all(true).collect_vec();
            let offsets = cells.iter().map(|&cell| cell - cells[0]);
            let bounds = Bounds::of(offsets.clone()).expect("a shape has a cell");
            if bounds.size().x > size.x || bounds.size().y > size.y {
                continue;
            }
            let spanned = bounds.size().y * size.x;
            limit(spanned, Cells::BITS.into(), "cells in the rows that a present spans")?;
            let cells = offsets.map(|offset| 1 << (offset.y * size.x + offset.x)).sum();
            poses.push(Pose { shape, bounds, cells });
        }
        Ok(poses)
    }
}

/// All that can be done with the next cell. Leaving it empty comes first, so that the stack tries it last.
fn moves(state: &State, poses: &[Pose], size: Point) -> Vec<State> {
    let mut moves = Vec::new();
    if state.spare_cells > 0 {
        let mut next = state.covering(1);
        next.spare_cells -= 1;
        moves.push(next);
    }
    let at = Point::new(state.next_cell % size.x, state.next_cell / size.x);
    for pose in poses {
        let top_left = at + pose.bounds.min;
        let bottom_right = at + pose.bounds.max;
        let is_inside = top_left.x >= 0 && bottom_right.x < size.x && bottom_right.y < size.y;
        let is_free = state.taken & pose.cells == 0;
        if is_inside && is_free && state.presents_left[pose.shape] > 0 {
            let mut next = state.covering(pose.cells);
            next.presents_left[pose.shape] -= 1;
            moves.push(next);
        }
    }
    moves
}

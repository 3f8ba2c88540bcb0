//! A breadth-first search of one copy of the map, which is entered at several plots and times.

use std::hint::select_unpredictable;

use aoc_core::prelude::*;

/// A plot at which the elf can come into this copy, and how soon.
#[derive(Clone, Copy)]
pub struct Entry {
    pub plot: Point,
    /// From the elf's start, as all distances are.
    pub distance: i64,
}

/// The plots that are equally far away.
pub struct Ring {
    pub distance: i64,
    pub plots: usize,
}

pub struct Search {
    /// The nearest first.
    pub rings: Vec<Ring>,
    /// The number of each plot's ring, counted from 1. A cell that was not reached has 0.
    ring_of: Grid<u32>,
}

/// The map gets a margin of rocks, so that a step needs no test for the edge.
const MARGIN: Point = Point::new(1, 1);

impl Search {
    /// The search ends at the first empty ring. That misses no entry, as they are neighbours along a
    /// free border, and so their distances leave no gap.
    pub fn new(is_plot: &Grid<bool>, mut entries: Vec<Entry>) -> Self {
        let padded = is_plot.padded(1, false);
        let width = padded.width();
        let mut ring_of = Grid::new(width, padded.height(), 0);
        let mut queue = Queue::new(padded.into_cells());
        // The earliest goes last, where it is taken from.
        entries.sort_unstable_by_key(|entry| -entry.distance);
        let first = entries.last().map_or(0, |entry| entry.distance);

        let mut rings = Vec::new();
        // Each ring is a stretch of the queue.
        let mut ring = 0..0;
        for distance in first.. {
            while let Some(entry) = entries.pop_if(|entry| entry.distance == distance) {
                queue.offer(ring_of.index_of(entry.plot + MARGIN));
            }
            ring = ring.end..queue.length;
            if ring.is_empty() {
                break;
            }
            rings.push(Ring { distance, plots: ring.len() });
            for place in ring.clone() {
                let cell = queue.cells[place] as usize;
                ring_of.cells_mut()[cell] = rings.len() as u32;
                for neighbour in [cell - width, cell - 1, cell + 1, cell + width] {
                    queue.offer(neighbour);
                }
            }
        }
        Self { rings, ring_of }
    }

    pub fn distance(&self, plot: Point) -> Option<i64> {
        let ring = self.ring_of[plot + MARGIN].checked_sub(1)?;
        Some(self.rings[ring as usize].distance)
    }
}

/// The plots in the order in which they are reached, as places in the padded map's `cells()`.
struct Queue {
    cells: Vec<u32>,
    length: usize,
    is_new_plot: Vec<bool>,
}

impl Queue {
    fn new(is_plot: Vec<bool>) -> Self {
        Self { cells: vec![0; is_plot.len()], length: 0, is_new_plot: is_plot }
    }

    /// Adds the cell if it is a plot that has not been here before.
    ///
    /// The processor cannot predict that, and an `if` would make the search far slower. So the cell
    /// is always written past the end, and only the length depends on it.
    #[inline]
    fn offer(&mut self, cell: usize) {
        self.cells[self.length] = cell as u32;
        self.length = select_unpredictable(self.is_new_plot[cell], self.length + 1, self.length);
        self.is_new_plot[cell] = false;
    }
}

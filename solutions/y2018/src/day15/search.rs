//! Where a unit steps: one breadth-first search finds both the goal and the first step toward it.
//!
//! Each square remembers the first step by which it was reached. The first steps enter the queue in reading order, and
//! the squares at every later distance keep that order. So a square is reached by the best of the steps that lead to it.

use aoc_core::prelude::*;

use super::{OPEN, next_to};

#[derive(Clone, Copy)]
struct Visit {
    square: usize,
    first_step: usize,
}

/// Room for searches, which is used again and again.
pub struct Search {
    queue: Vec<Visit>,
    /// For each square, the number of the last search that reached it. This spares clearing the list.
    reached_in: Vec<u32>,
    number: u32,
    /// The work so far.
    pub steps: usize,
}

impl Search {
    pub fn new(cave: &Grid<u8>) -> Self {
        Self { queue: Vec::new(), reached_in: vec![0; cave.cells().len()], number: 0, steps: 0 }
    }

    pub fn first_step(&mut self, cave: &Grid<u8>, start: usize, enemy: u8) -> Option<usize> {
        let cells = cave.cells();
        self.number += 1;
        self.queue.clear();
        for square in next_to(start, cave.width()) {
            self.reach(cells, Visit { square, first_step: square });
        }

        // Each pass looks at all squares at one distance.
        let mut done = 0;
        let mut goal: Option<Visit> = None;
        while goal.is_none() && done < self.queue.len() {
            let end = self.queue.len();
            for index in done..end {
                let visit = self.queue[index];
                for square in next_to(visit.square, cave.width()) {
                    self.reach(cells, Visit { square, ..visit });
                    if cells[square] == enemy && goal.is_none_or(|it| visit.square < it.square) {
                        goal = Some(visit);
                    }
                }
            }
            done = end;
        }
        self.steps += done;
        goal.map(|goal| goal.first_step)
    }

    #[inline]
    fn reach(&mut self, cells: &[u8], visit: Visit) {
        if cells[visit.square] == OPEN && self.reached_in[visit.square] != self.number {
            self.reached_in[visit.square] = self.number;
            self.queue.push(visit);
        }
    }
}

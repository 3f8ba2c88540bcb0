//! The sea floor as bits. A word holds 64 columns of one row, for one herd.
//!
//! Shifting a word moves all of its cucumbers. With the lowest bit written on the left:
//!
//! ```text
//! row        > > . > v .
//! east       1 1 0 1 0 0
//! taken      1 1 0 1 1 0     east | south
//! blocked    1 0 1 1 0 1     taken, shifted back by one place, and round the edge
//! moving     0 1 0 0 0 0     east & !blocked
//! ```
//!
//! The floor is cut into strips of 64 columns. All the rows of a strip are treated alike, so the
//! compiler turns the loops over them into vector instructions, which take several rows at once.

use aoc_core::prelude::*;
use fearless_simd::{Level, dispatch};
use itertools::izip;

const WORD: usize = 64;

pub struct Floor {
    strips: Vec<Strip>,
    /// Room to note who moves: a word for each strip and row.
    moving: Vec<Vec<u64>>,
}

/// A word for each row and herd, with the leftmost column as the lowest bit.
#[derive(Clone, PartialEq)]
pub struct Strip {
    /// The bit of the rightmost column. The last strip may be narrow.
    last_bit: usize,
    east: Vec<u64>,
    south: Vec<u64>,
}

impl Floor {
    pub fn new(map: &Grid<u8>) -> Self {
        let lefts = (0..map.width()).step_by(WORD);
        let strips = Vec::from_iter(lefts.map(|left| Strip::new(map, left)));
        let moving = vec![vec![0; map.height()]; strips.len()];
        Self { strips, moving }
    }

    pub fn herds(&self) -> &[Strip] {
        &self.strips
    }

    /// Counted in words. Starting on a strip costs about as much as 32 rows.
    pub fn work_of_a_step(&self) -> usize {
        self.strips.iter().map(|strip| strip.east.len() + 32).sum()
    }

    /// Moves both herds, and tells whether anyone moved.
    pub fn step(&mut self) -> bool {
        // This compiles the step for each set of vector instructions, and picks this processor's best.
        dispatch!(Level::new(), _ => {
            let went_east = self.find_moving_east();
            self.move_east();
            let went_south = self.go_south();
            went_east || went_south
        })
    }

    /// Notes who has a free place to the east, and tells whether anyone has.
    #[inline(always)]
    fn find_moving_east(&mut self) -> bool {
        let mut anyone = 0;
        for (number, strip) in self.strips.iter().enumerate() {
            let next = &self.strips[(number + 1) % self.strips.len()];
            // `% WORD` shows the compiler that the shift is in range, so that it can use vectors.
            let last_bit = strip.last_bit % WORD;
            for (moving, east, south, next_east, next_south) in
                izip!(&mut self.moving[number], &strip.east, &strip.south, &next.east, &next.south)
            {
                let taken = east | south;
                // Ahead of this strip's last column is the first of the next strip.
                let taken_beyond = (next_east | next_south) & 1;
                let blocked = (taken >> 1) | (taken_beyond << last_bit);
                *moving = east & !blocked;
                anyone |= *moving;
            }
        }
        anyone != 0
    }

    #[inline(always)]
    fn move_east(&mut self) {
        let count = self.strips.len();
        for number in 0..count {
            let previous = (number + count - 1) % count;
            let previous_last_bit = self.strips[previous].last_bit % WORD;
            let strip = &mut self.strips[number];
            let columns = u64::MAX >> (WORD - 1 - strip.last_bit);
            for (east, leaving, moving_before) in
                izip!(&mut strip.east, &self.moving[number], &self.moving[previous])
            {
                let arriving = (leaving << 1) & columns;
                let entering = moving_before >> previous_last_bit;
                *east = (*east & !leaving) | arriving | entering;
            }
        }
    }

    /// Moves the herd that faces south, and tells whether anyone moved. Nobody leaves their strip.
    #[inline(always)]
    fn go_south(&mut self) -> bool {
        let moving = &mut self.moving[0][..];
        let bottom = moving.len() - 1;
        let mut anyone = 0;
        for Strip { east, south, .. } in &mut self.strips {
            // Below the bottom row is the top one.
            moving[bottom] = south[bottom] & !(east[0] | south[0]);
            for (moving, here, east_below, south_below) in
                izip!(&mut *moving, &*south, &east[1..], &south[1..])
            {
                *moving = here & !(east_below | south_below);
            }

            south[0] = (south[0] & !moving[0]) | moving[bottom];
            for (south, leaving, arriving) in izip!(&mut south[1..], &moving[1..], &*moving) {
                *south = (*south & !leaving) | arriving;
                anyone |= leaving | arriving;
            }
        }
        anyone != 0
    }
}

impl Strip {
    fn new(map: &Grid<u8>, left: usize) -> Self {
        let right = map.width().min(left + WORD);
        let words = |herd| map.rows().map(|row| word(&row[left..right], herd)).collect();
        Self { last_bit: right - left - 1, east: words(b'>'), south: words(b'v') }
    }
}

/// A bit for each of these cells that holds one of the herd.
fn word(cells: &[u8], herd: u8) -> u64 {
    cells.iter().rfold(0, |bits, &cell| (bits << 1) | u64::from(cell == herd))
}

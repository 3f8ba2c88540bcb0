//! The tiles of the board, and a walker on them.

use aoc_core::prelude::*;

pub const OPEN: u8 = b'.';
pub const WALL: u8 = b'#';
/// Where there is no tile.
pub const VOID: u8 = b' ';

#[derive(Clone, Copy, PartialEq)]
pub struct Pose {
    pub at: Point,
    pub facing: Direction,
}

impl Pose {
    /// One step on, wall or not. `None` if that is off the edge.
    pub fn ahead_on(self, board: &Grid<u8>) -> Option<Self> {
        let at = self.at + self.facing;
        match board.get(at) {
            None | Some(&VOID) => None,
            Some(_) => Some(Self { at, ..self }),
        }
    }
}

/// The column of a row's first tile.
pub fn first_tile(row: &[u8]) -> Option<i64> {
    row.iter().position(|&cell| cell != VOID).map(|x| x as i64)
}

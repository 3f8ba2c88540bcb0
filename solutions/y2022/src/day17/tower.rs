//! Drops rocks, with a bit for each cell.
//!
//! The chamber is seven cells wide, so a row fits in a byte and reads as it is written in binary.
//! A rock is at most four rows tall, so it fits in a `u32`, with its lowest row in the lowest byte.
//! A push is then a shift by one bit, and one `&` with four rows of the tower tests for a collision.

/// Four rows, the lowest first.
type Rows = u32;

const fn rows(from_the_bottom: [u8; 4]) -> Rows {
    Rows::from_le_bytes(from_the_bottom)
}

/// Each as it appears, two cells from the left wall.
pub const ROCKS: [Rows; 5] = [
    rows([0b0011110, 0, 0, 0]),
    rows([0b0001000, 0b0011100, 0b0001000, 0]),
    rows([0b0011100, 0b0000100, 0b0000100, 0]),
    rows([0b0010000; 4]),
    rows([0b0011000, 0b0011000, 0, 0]),
];
const LEFT_COLUMN: Rows = rows([0b1000000; 4]);
const RIGHT_COLUMN: Rows = rows([0b0000001; 4]);
const FLOOR: u8 = 0b1111111;

const ROWS_IN_A_ROCK: usize = 4;
/// The empty rows between the tower and a new rock.
const GAP: usize = 3;

#[derive(Clone, Copy)]
pub enum Jet {
    Left,
    Right,
}

#[derive(Clone)]
pub struct Tower {
    /// The floor as row 0, then the rows with rock, and then some empty ones.
    rows: Vec<u8>,
    pub height: usize,
    pub next_jet: usize,
    pub pushes: u64,
}

impl Tower {
    pub fn new() -> Self {
        Self { rows: vec![FLOOR], height: 0, next_jet: 0, pushes: 0 }
    }

    /// Drops one rock, and gives the lowest row that it felt: the one under where it rests.
    pub fn drop_rock(&mut self, mut rock: Rows, jets: &[Jet]) -> usize {
        // The row that the rock's lowest cells are in.
        let mut bottom = self.height + GAP + 1;
        self.rows.resize(bottom + ROWS_IN_A_ROCK, 0);
        loop {
            let pushed = self.push(rock, jets);
            if pushed & self.rows_from(bottom) == 0 {
                rock = pushed;
            }
            if rock & self.rows_from(bottom - 1) != 0 {
                break;
            }
            bottom -= 1;
        }
        for (row, cells) in (bottom..).zip(rock.to_le_bytes()) {
            if cells != 0 {
                self.rows[row] |= cells;
                self.height = self.height.max(row);
            }
        }
        bottom - 1
    }

    /// Uses up a jet, and gives where it would push the rock if only the walls were in the way.
    fn push(&mut self, rock: Rows, jets: &[Jet]) -> Rows {
        let jet = jets[self.next_jet];
        self.pushes += 1;
        self.next_jet += 1;
        if self.next_jet == jets.len() {
            self.next_jet = 0;
        }
        match jet {
            Jet::Left if rock & LEFT_COLUMN == 0 => rock << 1,
            Jet::Right if rock & RIGHT_COLUMN == 0 => rock >> 1,
            _ => rock,
        }
    }

    fn rows_from(&self, bottom: usize) -> Rows {
        let four = &self.rows[bottom..bottom + ROWS_IN_A_ROCK];
        rows([four[0], four[1], four[2], four[3]])
    }

    /// The highest `count` rows that hold rock or floor.
    pub fn top(&self, count: usize) -> &[u8] {
        &self.rows[self.height + 1 - count..=self.height]
    }
}

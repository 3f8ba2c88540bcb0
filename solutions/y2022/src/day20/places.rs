//! A list that can quickly take out the number of a given line, and put it in at a given place.
//!
//! The list is cut into blocks, and a number's *offset* is how far into its block it stands. But a
//! block does not store its numbers in that order. Each has a *seat* there, in order of arrival, and
//! the seat holds its offset. So a number keeps its seat while others come and go around it:
//!
//! ```text
//! the list    c a b | e d         place = start of the block + offset in the seat
//! starts      0       3
//! seats       a b c   d e         So d is at 3 + 1.
//! offsets     1 2 0   1 0
//! ```
//!
//! To take a number out, lower by one the greater offsets in its block, and the starts of the later
//! blocks. To put it in, raise them, and give it the block's next unused seat. Nothing is searched
//! for or moved. Each of those loops does the same to every item of a short array, so the compiler
//! turns it into vector instructions, which handle up to 32 offsets at once.
//!
//! A seat is used only once. When a block has none left, all numbers are dealt into new blocks.
//!
//! The loops use wrapping arithmetic, as a check for overflow would keep them from being vectorised.
//! Nothing does wrap: an offset starts below `SEATS`, and rises once at most for each seat.

/// The seats of a block. With no more than these, an offset fits in a byte.
const SEATS: usize = 128;
/// The numbers in a new block. The other seats last for most of a round of mixing.
const FILL: usize = 64;
/// Empty blocks at the end bring the count to a multiple of this, so that the starts fill whole vectors.
const BLOCKS_AT_ONCE: usize = 32;

pub struct Places {
    /// The place at which each block starts.
    starts: Vec<i32>,
    blocks: Vec<Block>,
    seat_by_line: Vec<Seat>,
}

#[derive(Clone)]
struct Block {
    /// By seat. What a vacant seat holds is never used.
    offsets: [u8; SEATS],
    seats_used: usize,
}

#[derive(Clone, Copy)]
struct Seat {
    block: usize,
    /// Which of that block's seats it is.
    index: usize,
}

impl Places {
    /// Deals the numbers into blocks, given the place of each line's number.
    pub fn new(place_by_line: Vec<usize>) -> Self {
        let count = place_by_line.len().div_ceil(FILL).next_multiple_of(BLOCKS_AT_ONCE);
        // In a new block the numbers sit in their order.
        let block = Block { offsets: std::array::from_fn(|seat| seat as u8), seats_used: FILL };
        let seat = |place: usize| Seat { block: place / FILL, index: place % FILL };
        Self {
            starts: (0..count).map(|block| (block * FILL) as i32).collect(),
            blocks: vec![block; count],
            seat_by_line: place_by_line.into_iter().map(seat).collect(),
        }
    }

    /// The place of each line's number.
    pub fn by_line(&self) -> Vec<usize> {
        self.seat_by_line.iter().map(|&seat| self.place_of(seat)).collect()
    }

    #[inline(always)]
    fn place_of(&self, seat: Seat) -> usize {
        let offset = self.blocks[seat.block].offsets[seat.index];
        self.starts[seat.block] as usize + usize::from(offset)
    }

    /// Takes out the number of a line, and gives the place that it had. It must be put in again next.
    #[inline(always)]
    pub fn remove(&mut self, line: usize) -> usize {
        let seat = self.seat_by_line[line];
        let place = self.place_of(seat);
        let offsets = &mut self.blocks[seat.block].offsets;
        let own_offset = offsets[seat.index];
        for offset in offsets {
            *offset = if *offset > own_offset { offset.wrapping_sub(1) } else { *offset };
        }
        for start in &mut self.starts {
            *start = if *start > place as i32 { start.wrapping_sub(1) } else { *start };
        }
        place
    }

    /// Puts in the number of a line, before the one that is at `place` now.
    #[inline(always)]
    pub fn insert(&mut self, line: usize, place: usize) {
        // It joins the last block that starts at or before that place. The loop that raises the
        // starts of the later blocks also counts them, which tells which block that is.
        let mut later_blocks = 0_u32;
        for start in &mut self.starts {
            let is_later = *start > place as i32;
            *start = if is_later { start.wrapping_add(1) } else { *start };
            later_blocks = if is_later { later_blocks.wrapping_add(1) } else { later_blocks };
        }
        let joined = self.starts.len() - 1 - later_blocks as usize;
        let own_offset = (place - self.starts[joined] as usize) as u8;

        let block = &mut self.blocks[joined];
        for offset in &mut block.offsets {
            *offset = if *offset >= own_offset { offset.wrapping_add(1) } else { *offset };
        }
        let seat = Seat { block: joined, index: block.seats_used };
        block.offsets[seat.index] = own_offset;
        block.seats_used += 1;
        self.seat_by_line[line] = seat;
        if block.seats_used == SEATS {
            *self = Self::new(self.by_line());
        }
    }
}

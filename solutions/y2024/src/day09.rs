//! Disk Fragmenter: the digits are the lengths of files and of the gaps between them, in turn.
//! Files move from the right into the leftmost gaps: block by block in part 1, and only whole in
//! part 2. The checksum adds up each block's position times the ID of its file.
//!
//! ```text
//!     22123       00..1..222
//!     part 1      002212....
//!     part 2      001....222      file 2 fits in no gap
//! ```
//!
//! The disk is never laid out. Files and gaps are spans of blocks, and a span adds its share to the
//! checksum as soon as its place is known. The room that a file leaves is of no use, as the files
//! that have yet to move are all to the left of it.
//!
//! A file of no length takes an ID, and does not divide a gap.

mod inputs;
mod plain;

use aoc_core::prelude::*;

const LONGEST_FILE: usize = 9;

/// Blocks that lie side by side.
#[derive(Clone, Copy)]
struct Span {
    start: u32,
    length: u32,
}

/// Both lists run from left to right, so a file's ID is its index.
#[derive(Clone)]
struct Disk {
    files: Vec<Span>,
    gaps: Vec<Span>,
}

#[input]
fn disk(text: &str) -> Result<Disk> {
    let lengths: Vec<u8> = parse!(text, many(digit))?;
    let mut files = Vec::new();
    let mut gaps: Vec<Span> = Vec::new();
    let mut start = 0;
    for (index, length) in lengths.into_iter().map(u32::from).enumerate() {
        if index % 2 == 0 {
            files.push(Span { start, length });
        } else if let Some(gap) = gaps.last_mut()
            && gap.start + gap.length == start
        {
            // The file in between has no length.
            gap.length += length;
        } else {
            gaps.push(Span { start, length });
        }
        start += length;
    }
    Ok(Disk { files, gaps })
}

#[day(9, part = 1, answer = 6465921200309)]
#[example(answer = 429)]
fn move_blocks(Disk { files, mut gaps }: Disk) -> u128 {
    let mut checksum = 0;
    let mut first_open = 0;
    for (id, mut file) in files.into_iter().enumerate().rev() {
        while let Some(gap) = gaps.get_mut(first_open)
            && gap.start < file.start
            && file.length > 0
        {
            let moved = gap.take(file.length.min(gap.length));
            checksum += moved.checksum(id);
            file.length -= moved.length;
            if gap.length == 0 {
                first_open += 1;
            }
        }
        // What found no gap stays where it is.
        checksum += file.checksum(id);
    }
    checksum
}

#[day(9, part = 2, answer = 6496016241587)]
#[example(answer = 475)]
fn move_files(Disk { files, mut gaps }: Disk) -> u128 {
    let mut checksum = 0;
    // Gaps only shrink, so one that was too short for a length stays too short. The search for
    // each length can therefore go on from where it last ended.
    let mut first_worth_trying = [0; LONGEST_FILE + 1];
    for (id, mut file) in files.into_iter().enumerate().rev() {
        let index = &mut first_worth_trying[file.length as usize];
        while let Some(gap) = gaps.get_mut(*index)
            && gap.start < file.start
        {
            if gap.length >= file.length {
                file = gap.take(file.length);
                break;
            }
            *index += 1;
        }
        checksum += file.checksum(id);
    }
    checksum
}

impl Span {
    /// Cuts off the first blocks, and returns them.
    fn take(&mut self, length: u32) -> Self {
        let taken = Self { start: self.start, length };
        self.start += length;
        self.length -= length;
        taken
    }

    /// What these blocks add to the checksum if they hold this file.
    fn checksum(self, id: usize) -> u128 {
        let start = u64::from(self.start);
        let length = u64::from(self.length);
        // The blocks are 0, 1, 2... past the start, and those numbers add up to a triangle.
        let past_the_start = length * length.saturating_sub(1) / 2;
        let sum_of_positions = length * start + past_the_start;
        id as u128 * u128::from(sum_of_positions)
    }
}

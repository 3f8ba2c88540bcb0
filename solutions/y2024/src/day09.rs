//! Disk Fragmenter: move spans of blocks, not single blocks. Gaps only shrink, so the first gap
//! that fits a given length only moves to the right, and each length can resume its search.

mod reference;

use aoc_core::prelude::*;

#[derive(Clone, Copy)]
struct Span {
    start: u32,
    length: u32,
}

#[derive(Clone)]
struct Disk {
    files: Vec<Span>,
    gaps: Vec<Span>,
}

#[input]
fn disk(text: &str) -> Result<Disk> {
    let lengths: Vec<u8> = parse!(text, many(digit))?;
    let room = || Vec::<Span>::with_capacity(lengths.len() / 2 + 1);
    let (mut files, mut gaps, mut start) = (room(), room(), 0);
    for (index, length) in lengths.into_iter().map(u32::from).enumerate() {
        match gaps.last_mut() {
            _ if index % 2 == 0 => files.push(Span { start, length }),
            // A file of no length does not divide a gap.
            Some(gap) if gap.start + gap.length == start => gap.length += length,
            _ => gaps.push(Span { start, length }),
        }
        start += length;
    }
    Ok(Disk { files, gaps })
}

#[day(9, part = 1, answer = 6465921200309)]
#[example(answer = 429)]
fn move_blocks(Disk { files, mut gaps }: Disk) -> u128 {
    let (mut total, mut first_open) = (0, 0);
    for (id, mut file) in files.into_iter().enumerate().rev() {
        while let Some(gap) = gaps.get_mut(first_open)
            && gap.start < file.start
            && file.length > 0
        {
            let moved = gap.take(file.length.min(gap.length));
            total += moved.checksum(id);
            file.length -= moved.length;
            first_open += usize::from(gap.length == 0);
        }
        total += file.checksum(id);
    }
    total
}

#[day(9, part = 2, answer = 6496016241587)]
#[example(answer = 475)]
fn move_files(Disk { files, mut gaps }: Disk) -> u128 {
    let (mut total, mut first_fit) = (0, [0; 10]);
    for (id, mut file) in files.into_iter().enumerate().rev() {
        let index = &mut first_fit[file.length as usize];
        while let Some(gap) = gaps.get_mut(*index)
            && gap.start < file.start
        {
            if gap.length >= file.length {
                file = gap.take(file.length);
                break;
            }
            *index += 1;
        }
        total += file.checksum(id);
    }
    total
}

impl Span {
    /// Cuts off the first blocks.
    fn take(&mut self, length: u32) -> Self {
        let start = self.start;
        *self = Self { start: start + length, length: self.length - length };
        Self { start, length }
    }

    fn checksum(self, id: usize) -> u128 {
        let (start, length) = (u64::from(self.start), u64::from(self.length));
        id as u128 * u128::from(length * (2 * start + length).saturating_sub(1) / 2)
    }
}

//! Lay out every block, and search from the left for each move.

use std::iter::repeat_n;

use aoc_core::prelude::*;

/// The ID of the file that a block holds, if any.
type Block = Option<u32>;

#[day(9, part = 1, variant = "plain", with(whole_files = false))]
#[day(9, part = 2, variant = "plain", with(whole_files = true))]
fn checksum(text: &str, whole_files: bool) -> Result<u128> {
    let mut blocks: Vec<Block> = Vec::new();
    for (length, index) in parse!(text, many(digit))?.into_iter().zip(0_u32..) {
        let block = if index % 2 == 0 { Some(index / 2) } else { None };
        blocks.extend(repeat_n(block, length.into()));
    }

    // A piece is what moves as one: a whole file, or a single block.
    let original = blocks.clone();
    let pieces = original.chunk_by(|a, b| whole_files && a == b);
    let mut start = blocks.len();
    let mut first_free = 0;
    for piece in pieces.rev() {
        start -= piece.len();
        first_free += blocks[first_free..].iter().take_while(|block| block.is_some()).count();
        let is_free = |room: &[Block]| room.iter().all(Option::is_none);
        if piece[0].is_some()
            && let Some(to_the_left) = blocks.get(first_free..start)
            && let Some(offset) = to_the_left.windows(piece.len()).position(is_free)
        {
            for block in 0..piece.len() {
                blocks.swap(first_free + offset + block, start + block);
            }
        }
    }
    let ids = blocks.iter().map(|block| u128::from(block.unwrap_or(0)));
    Ok(ids.zip(0..).map(|(id, position)| id * position).sum())
}

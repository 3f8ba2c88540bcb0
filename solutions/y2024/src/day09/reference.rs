//! Disk Fragmenter: lay out every block, and search from the left for each move.

use std::iter::repeat_n;

use aoc_core::prelude::*;
use aoc_core::{Unusual, scaled, unusual_inputs};

#[generator(9, seed = 1)]
fn disk_map(rng: &mut Rng, scale: f64) -> String {
    let length = |index| char::from(rng.range(if index % 2 == 0 { b'1' } else { b'0' }..=b'9'));
    (0..2 * scaled(10_000, scale, 1) - 1).map(length).chain(['\n']).collect()
}

#[day(9, part = 1, variant = "plain", with(whole_files = false))]
#[day(9, part = 2, variant = "plain", with(whole_files = true))]
fn checksum(text: &str, whole_files: bool) -> Result<u128> {
    let mut blocks = Vec::new();
    for (length, index) in parse!(text, many(digit))?.into_iter().zip(0_u32..) {
        blocks.extend(repeat_n((index % 2 == 0).then_some(index / 2), length.into()));
    }
    let (original, mut start, mut full) = (blocks.clone(), blocks.len(), 0);
    for piece in original.chunk_by(|a, b| whole_files && a == b).rev() {
        start -= piece.len();
        full += blocks[full..].iter().take_while(|block| block.is_some()).count();
        let is_free = |room: &[Option<u32>]| room.iter().all(Option::is_none);
        if piece[0].is_some()
            && let Some(left) = blocks.get(full..start)
            && let Some(offset) = left.windows(piece.len()).position(is_free)
        {
            (0..piece.len()).for_each(|block| blocks.swap(full + offset + block, start + block));
        }
    }
    Ok(blocks.iter().zip(0..).map(|(id, position)| u128::from(id.unwrap_or(0)) * position).sum())
}

unusual_inputs!(
    9,
    [
        Unusual::new("7").gives(1, 0).gives(2, 0),
        Unusual::new("12023").gives(1, 12).gives(2, 12),
        Unusual::new("123\n456").refused(1, "expected"),
    ]
);

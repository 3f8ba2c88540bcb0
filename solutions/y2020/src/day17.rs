//! Conway Cubes: a game of life starts from a flat slice, in three dimensions (part 1) or four
//! (part 2). How many cubes are active after six cycles?
//!
//! Life spreads one cube a cycle, so a box with a margin of six holds it all. Neighbours are counted
//! one axis at a time: add to each cell its two neighbours along x, then do the same to those sums
//! along y, and so on. Four such passes sum a block of 3 × 3 × 3 × 3 cubes, with 8 additions in
//! place of 80.

mod inputs;
mod plain;

use aoc_core::limit;
use aoc_core::prelude::*;

const CYCLES: usize = 6;
const MOST_CUBES: usize = 30_000_000;

#[input]
fn slice(text: &str) -> Result<Grid<bool>> {
    parse!(text, grid(one_of("#" => true, "." => false)))
}

/// Adds to each cell those that lie `stride` before and after it.
///
/// At a face of the box, one of them is really on the opposite face. That does no harm, as the faces
/// are empty until the last cycle is over.
fn add_along(cells: &[u8], stride: usize) -> Vec<u8> {
    let mut sums = cells.to_vec();
    // No sum passes 81. Without a check for overflow, the compiler adds many cells at once.
    for (sum, &before) in sums[stride..].iter_mut().zip(cells) {
        *sum = sum.wrapping_add(before);
    }
    for (sum, &after) in sums.iter_mut().zip(&cells[stride..]) {
        *sum = sum.wrapping_add(after);
    }
    sums
}

#[day(17, part = 1, answer = 290, with(dimensions = 3))]
#[example(answer = 90)]
#[day(17, part = 2, answer = 1856, with(dimensions = 4))]
#[example(answer = 644)]
fn active_cubes(slice: &Grid<bool>, dimensions: usize) -> Result<usize> {
    ensure!((2..=4).contains(&dimensions), "there must be 2 to 4 dimensions");
    // The box is one list, in which a step along an axis is a jump by that axis's stride.
    let mut strides = Vec::new();
    let mut size = 1;
    for length in &[slice.width(), slice.height(), 1, 1][..dimensions] {
        strides.push(size);
        size *= length + 2 * CYCLES;
    }
    limit(size, MOST_CUBES, "cubes")?;

    let mut cubes = vec![0; size];
    let corner: usize = strides.iter().map(|stride| CYCLES * stride).sum();
    for at in slice.find_all(true) {
        cubes[corner + at.x as usize + at.y as usize * strides[1]] = 1;
    }
    for _ in 0..CYCLES {
        let blocks = strides.iter().fold(cubes.clone(), |sums, &stride| add_along(&sums, stride));
        for (cube, block) in cubes.iter_mut().zip(blocks) {
            // A block's sum includes the cube itself.
            *cube = u8::from(block == 3 || block == 4 && *cube == 1);
        }
    }
    Ok(cubes.iter().filter(|&&cube| cube == 1).count())
}

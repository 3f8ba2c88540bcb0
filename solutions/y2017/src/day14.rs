//! Disk Defragmentation. The knot hashes of a key, with `-0` to `-127` after it, are the rows of a disk: a
//! square is used where a bit is set. Part 1 counts the used squares, and part 2 the regions that they form.
//!
//! The hash is day 10's. The rows do not depend on each other, so threads share them, and `Grid::regions` does
//! the flood fill.

mod inputs;
mod show;

use aoc_common::knot;
use aoc_core::limit;
use aoc_core::prelude::*;
use rayon::prelude::*;

const SIDE: usize = 128;
const LONGEST_KEY: usize = 2000;

#[input]
fn key(text: &str) -> Result<&str> {
    let key = parse!(text, " {:word}")?;
    limit(key.len(), LONGEST_KEY, "characters in the key")?;
    Ok(key)
}

#[day(14, answer = (8140, 1162))]
#[example(answer = (8194, 1115))]
fn used_and_regions(key: &str) -> (usize, usize) {
    let disk = disk(key);
    (disk.count(true), regions(&disk).len())
}

fn disk(key: &str) -> Grid<bool> {
    let hash_of_row = |row: usize| knot::hash(format!("{key}-{row}").as_bytes());
    let rows: Vec<u128> = (0..SIDE).into_par_iter().map(hash_of_row).collect();
    // The highest bit is the leftmost square.
    let leftmost: u128 = 1 << (SIDE - 1);
    Grid::from_fn(SIDE, SIDE, |at| rows[at.y as usize] & (leftmost >> at.x) != 0)
}

fn regions(disk: &Grid<bool>) -> Vec<Vec<Point>> {
    disk.regions(|&is_used, &is_next_used| is_used && is_next_used)
}

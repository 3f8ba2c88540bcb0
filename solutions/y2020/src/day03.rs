//! Toboggan Trajectory: count the trees on a straight run down a map that repeats to the right
//! (part 1), and multiply the counts of five slopes (part 2).
//!
//! The map is never copied: the column is taken modulo its width.

mod inputs;

use aoc_core::prelude::*;

const TREE: u8 = b'#';

#[input]
fn map(text: &str) -> Result<Grid<u8>> {
    let map = parse!(text, grid(byte_of(".#")))?;
    ensure!(map[Point::ORIGIN] != TREE, "a tree stands on the start, at the top left");
    Ok(map)
}

fn trees_met(map: &Grid<u8>, right: usize, down: usize) -> u128 {
    let rows = map.rows().step_by(down).enumerate();
    rows.filter(|(step, row)| row[step * right % row.len()] == TREE).count() as u128
}

#[day(3, part = 1, answer = 82)]
#[example(answer = 4)]
fn one_slope(map: &Grid<u8>) -> u128 {
    trees_met(map, 3, 1)
}

#[day(3, part = 2, answer = 1883661360)]
#[example(answer = 240)]
fn five_slopes(map: &Grid<u8>) -> u128 {
    let slopes = [(1, 1), (3, 1), (5, 1), (7, 1), (1, 2)];
    slopes.iter().map(|&(right, down)| trees_met(map, right, down)).product()
}

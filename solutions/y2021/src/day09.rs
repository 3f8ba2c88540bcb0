//! Smoke Basin: on a map of heights, a low point is lower than all its neighbours. Part 1 adds up
//! their heights, plus one each. A basin is all that flows down to one low point, and part 2
//! multiplies the sizes of the three largest.
//!
//! The puzzle says that every location but those of height 9 is in exactly one basin. So no flow has
//! to be followed: the basins are the connected regions between the nines, which a flood fill finds.
//! A region that does not have exactly one low point breaks that promise, and is an error.

mod inputs;
mod show;

use aoc_core::prelude::*;
use itertools::Itertools;

const RIDGE: u8 = 9;

#[input]
fn heights(text: &str) -> Result<Grid<u8>> {
    parse!(text, grid(digit))
}

#[day(9, answer = (577, 372096))]
#[example(answer = (18, 792))]
fn risk_and_largest_basins(heights: &Grid<u8>) -> (usize, Result<usize>) {
    let lows = Grid::from_fn(heights.width(), heights.height(), |at| is_low(heights, at));
    let risk = lows.find_all(true).map(|low| usize::from(heights[low]) + 1).sum();
    (risk, largest_basins(heights, &lows))
}

fn is_low(heights: &Grid<u8>, at: Point) -> bool {
    heights.neighbours(at).all(|near| heights[near] > heights[at])
}

fn largest_basins(heights: &Grid<u8>, lows: &Grid<bool>) -> Result<usize> {
    let basins = basins(heights);
    for basin in &basins {
        let count = basin.iter().filter(|&&at| lows[at]).count();
        ensure!(count == 1, "the basin at {} has {count} low points, and not one", basin[0]);
    }
    ensure!(basins.len() >= 3, "there are fewer than three basins");
    Ok(basins.iter().map(Vec::len).k_largest(3).product())
}

fn basins(heights: &Grid<u8>) -> Vec<Vec<Point>> {
    heights.regions(|&here, &there| here != RIDGE && there != RIDGE)
}

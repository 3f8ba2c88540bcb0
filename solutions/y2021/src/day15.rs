//! Chiton: find the path of least total risk from the top left of a grid to the bottom right. In part
//! 2 the grid is one tile of a cave five tiles across and down. Each tile to the right or down adds one
//! to the risks, and 9 is followed by 1.
//!
//! The best path may go up or left, so it is not enough to fill in a table from the corner. Dijkstra's
//! search, in [`search`], solves the puzzle: it always goes on from the cell with the least total so
//! far, and so reaches each cell by its safest path first.
//!
//! That takes one cell at a time. [`sweep`] gets the same total several times faster with vector
//! instructions, on caves like the real ones, and is tried first. A cave has at most 100 million cells.

mod inputs;
mod plain;
mod show;
mod sweep;

use aoc_core::prelude::*;
use aoc_core::{BucketQueue, limit};

const MOST_RISK: u8 = 9;

#[input]
fn tile(text: &str) -> Result<Grid<u8>> {
    let tile: Grid<u8> = parse!(text, grid(digit))?;
    ensure!(!tile.cells().contains(&0), "a risk level is from 1 to 9");
    Ok(tile)
}

#[day(15, part = 1, answer = 508, with(tiles = 1))]
#[example(answer = 16)]
#[day(15, part = 2, answer = 2960, with(tiles = 5))]
#[example(answer = 172)]
fn lowest_risk(tile: &Grid<u8>, tiles: usize) -> Result<usize> {
    let cave = cave(tile, tiles)?;
    let total = sweep::lowest_risk(&cave).or_else(|| search(&cave));
    Ok(total.ok_or("there is no path")?)
}

fn cave(tile: &Grid<u8>, tiles: usize) -> Result<Grid<u8>> {
    ensure!((1..=100).contains(&tiles), "a cave is from 1 to 100 tiles across");
    let cells = tile.cells().len() * tiles * tiles;
    limit(cells, 100_000_000, "cells")?;
    let mut risks = Vec::with_capacity(cells);
    for down in 0..tiles {
        for row in tile.rows() {
            for across in 0..tiles {
                let rise = ((down + across) % usize::from(MOST_RISK)) as u8;
                risks.extend(row.iter().map(|&risk| raised(risk, rise)));
            }
        }
    }
    Ok(Grid::from_cells(tile.width() * tiles, risks))
}

fn raised(risk: u8, rise: u8) -> u8 {
    // The sum is at most 17. With no overflow to check for, a whole row is raised at once.
    let sum = risk.wrapping_add(rise);
    if sum > MOST_RISK { sum - MOST_RISK } else { sum }
}

/// Dijkstra's search. A cell costs the same from every side, so the first way into it is the best.
fn search(cave: &Grid<u8>) -> Option<usize> {
    let exit = cave.bounds().max;
    let mut is_reached = cave.map(|_| false);
    let mut queue = BucketQueue::new();
    is_reached[Point::ORIGIN] = true;
    queue.push(0, Point::ORIGIN);
    while let Some((total, at)) = queue.pop() {
        if at == exit {
            return Some(total);
        }
        for next in cave.neighbours(at) {
            if !is_reached[next] {
                is_reached[next] = true;
                queue.push(total + usize::from(cave[next]), next);
            }
        }
    }
    None
}

//! Guard Gallivant: a guard walks straight on, and turns right at each obstacle. Part 1 counts the
//! tiles that she visits before she leaves the lab. Part 2 counts the tiles on which one new
//! obstacle would trap her in a loop.
//!
//! Part 2 could block each tile and walk again from the start. Three things make it quicker:
//!
//! - An obstacle off her route changes nothing, so only the tiles of part 1 are tried.
//! - Nothing changes until she first meets it, so each trial starts right in front of it.
//! - She is followed from turn to turn, not from step to step, with a table of where she stops.
//!
//! The table is made once, without the new obstacle. That is in her way if it lies between her and
//! the stop that the table gives:
//!
//! ```text
//!     > . . . . . . s #       she stops at s
//!     > . . t O . . s #       O would stop at s too, and is nearer to it: she stops at t
//! ```

mod inputs;
mod plain;
mod show;

use aoc_core::{limit, prelude::*};
use rayon::prelude::*;

const OBSTACLE: u8 = b'#';
/// A margin round the lab, so that she has a tile to leave to.
const OUTSIDE: u8 = b' ';

const MOST_TURNS: u64 = 200_000_000;
/// So many trials run side by side, between two looks at the limit.
const BATCH: usize = 8192;

/// A place in the lab's cells. It takes less room than a `Point`, and is quicker to look up.
type Tile = usize;

#[derive(Clone, Copy, PartialEq)]
struct Pose {
    tile: Tile,
    facing: Direction,
}

/// `stops[direction][tile]` is where she stops from there: in front of an obstacle, or outside.
/// These tiles are kept in 32 bits, so that more of the table stays in the processor's cache.
type Stops = [Vec<u32>; 4];

/// How a walk with a new obstacle went.
struct Trial {
    is_loop: bool,
    turns: u64,
}

#[input]
fn lab(text: &str) -> Result<Grid<u8>> {
    let lab = parse!(text, grid(byte_of(".#^")))?;
    Ok(lab.padded(1, OUTSIDE))
}

#[day(6, answer = (2391, 774))]
#[example(answer = (20, 4))]
fn visited_and_traps(lab: &Grid<u8>) -> Result<(usize, Result<usize>)> {
    let route = route(lab)?;
    let traps = traps(lab, &route);
    Ok((route.len(), traps.map(|traps| traps.len())))
}

fn ahead(lab: &Grid<u8>, tile: Tile, way: Direction) -> Tile {
    // In the order of `Direction::ALL`: up, right, down, left.
    let width = lab.width() as isize;
    let offsets = [-width, 1, width, -1];
    tile.wrapping_add_signed(offsets[way as usize])
}

/// Her pose as she enters each tile for the first time.
fn route(lab: &Grid<u8>) -> Result<Vec<Pose>> {
    let cells = lab.cells();
    let mut tile = lab.index_of(lab.find_only(b'^')?);
    let mut facing = Direction::Up;
    let mut has_faced = vec![[false; 4]; cells.len()];
    let mut route = Vec::new();
    while cells[tile] != OUTSIDE {
        let is_first_visit = has_faced[tile] == [false; 4];
        if is_first_visit {
            route.push(Pose { tile, facing });
        }
        ensure!(!has_faced[tile][facing as usize], "the guard never leaves the lab");
        has_faced[tile][facing as usize] = true;

        let next = ahead(lab, tile, facing);
        if cells[next] == OBSTACLE {
            facing = facing.turn_right();
        } else {
            tile = next;
        }
    }
    Ok(route)
}

/// The tiles of the route on which an obstacle traps her.
fn traps(lab: &Grid<u8>, route: &[Pose]) -> Result<Vec<Tile>> {
    let stops = Direction::ALL.map(|way| stops_going(lab, way));
    let mut traps = Vec::new();
    let mut turns = 0;
    // No obstacle may go on the first tile, where she stands.
    for batch in route[1..].chunks(BATCH) {
        let trials: Vec<_> = batch.par_iter().map(|&entry| block(lab, &stops, entry)).collect();
        for (entry, trial) in batch.iter().zip(trials) {
            turns += trial.turns;
            if trial.is_loop {
                traps.push(entry.tile);
            }
        }
        limit(turns, MOST_TURNS, "turns in the search for loops")?;
    }
    Ok(traps)
}

/// Where she stops from each tile, if she walks this way.
fn stops_going(lab: &Grid<u8>, way: Direction) -> Vec<u32> {
    let cells = lab.cells();
    // If she cannot go on, she stops where she is. If she can, she stops as from the tile ahead.
    let mut stops: Vec<u32> = (0..cells.len() as u32).collect();
    let fill_in = |tile: Tile| {
        if cells[tile] != OUTSIDE && cells[ahead(lab, tile, way)] != OBSTACLE {
            stops[tile] = stops[ahead(lab, tile, way)];
        }
    };
    // So the tile ahead must be filled in first.
    match way {
        Direction::Up | Direction::Left => (0..cells.len()).for_each(fill_in),
        Direction::Down | Direction::Right => (0..cells.len()).rev().for_each(fill_in),
    }
    stops
}

/// Puts an obstacle on the tile that she was about to enter, and follows her from there.
fn block(lab: &Grid<u8>, stops: &Stops, entry: Pose) -> Trial {
    let obstacle = entry.tile;
    let bump = |facing: Direction| Pose { tile: ahead(lab, obstacle, facing.reverse()), facing };

    let mut pose = bump(entry.facing);
    let mut remembered = pose;
    let mut turns: u64 = 0;
    while lab.cells()[pose.tile] != OUTSIDE {
        let facing = pose.facing.turn_right();
        turns += 1;

        let stop_from = &stops[facing as usize];
        let stop = stop_from[pose.tile] as Tile;
        let is_in_line = stop_from[obstacle] == stop_from[pose.tile];
        let is_in_the_way = is_in_line && obstacle.abs_diff(stop) < pose.tile.abs_diff(stop);
        pose = if is_in_the_way { bump(facing) } else { Pose { tile: stop, facing } };

        // Brent's method notices a loop without a set of poses: remember just one, after 1, 2, 4,
        // 8... turns. Soon it is on the loop, and is kept long enough for her to come back to it.
        if pose == remembered {
            return Trial { is_loop: true, turns };
        }
        if turns.is_power_of_two() {
            remembered = pose;
        }
    }
    Trial { is_loop: false, turns }
}

//! Guard Gallivant: a new obstacle matters only on the guard's route, and only from the moment when
//! she first gets there. From then on she is followed turn by turn instead of step by step, with a
//! table of where she stops from each tile.

mod reference;
mod show;

use aoc_core::prelude::*;
use rayon::prelude::*;

const OUTSIDE: u8 = b' ';

/// A tile, by its place in the lab's cells, and a direction.
type Guard = (usize, Direction);

#[input]
fn lab(text: &str) -> Result<Grid<u8>> {
    Ok(parse!(text, grid(byte_of(".#^")))?.padded(1, OUTSIDE))
}

#[day(6, answer = (3505, 1255))]
#[example(answer = (20, 4))]
fn visited_and_traps(lab: &Grid<u8>) -> Result<(usize, usize)> {
    let (route, stops) = (route(lab)?, stops(lab));
    Ok((route.len(), route[1..].par_iter().filter(|&&entry| is_trap(lab, &stops, entry)).count()))
}

fn ahead(lab: &Grid<u8>, at: usize, way: Direction) -> usize {
    let width = lab.width() as isize;
    at.wrapping_add_signed([-width, 1, width, -1][way as usize])
}

/// The guard as she enters each tile for the first time.
fn route(lab: &Grid<u8>) -> Result<Vec<Guard>> {
    let (mut at, mut way) = (lab.index_of(lab.find_only(b'^')?), Direction::Up);
    let (mut route, mut has_faced) = (Vec::new(), vec![[false; 4]; lab.cells().len()]);
    while lab.cells()[at] != OUTSIDE {
        if has_faced[at] == [false; 4] {
            route.push((at, way));
        }
        ensure!(!has_faced[at][way as usize], "the guard never leaves the lab");
        has_faced[at][way as usize] = true;
        match ahead(lab, at, way) {
            next if lab.cells()[next] == b'#' => way = way.turn_right(),
            next => at = next,
        }
    }
    Ok(route)
}

/// For each direction and tile, where she stops: before an obstacle, or outside.
fn stops(lab: &Grid<u8>) -> [Vec<u32>; 4] {
    let tiles = lab.cells();
    Direction::ALL.map(|way| {
        let mut stops: Vec<_> = (0..tiles.len() as u32).collect();
        let pass_on = |at: usize| {
            if tiles[at] != OUTSIDE && tiles[ahead(lab, at, way)] != b'#' {
                stops[at] = stops[ahead(lab, at, way)];
            }
        };
        match way {
            Direction::Up | Direction::Left => (0..tiles.len()).for_each(pass_on),
            Direction::Down | Direction::Right => (0..tiles.len()).rev().for_each(pass_on),
        }
        stops
    })
}

/// Whether she walks for ever if the tile that she was about to enter is blocked.
fn is_trap(lab: &Grid<u8>, stops: &[Vec<u32>; 4], (obstacle, mut way): Guard) -> bool {
    let mut at = ahead(lab, obstacle, way.reverse());
    let (mut turns, mut remembered) = (0_u64, None);
    while lab.cells()[at] != OUTSIDE {
        // One remembered turn, renewed ever more rarely, is enough to notice a loop.
        turns += 1;
        if remembered == Some((at, way)) {
            return true;
        } else if turns.is_power_of_two() {
            remembered = Some((at, way));
        }
        way = way.turn_right();
        let stops = &stops[way as usize];
        let stop = stops[at] as usize;
        let meets_obstacle =
            stops[obstacle] == stops[at] && obstacle.abs_diff(stop) < at.abs_diff(stop);
        at = if meets_obstacle { ahead(lab, obstacle, way.reverse()) } else { stop };
    }
    false
}

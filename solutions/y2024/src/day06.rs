//! Guard Gallivant: a new obstacle matters only on the guard's route, and only from the moment when
//! she first gets there. From then on she is followed turn by turn instead of step by step, with a
//! table of where she stops from each tile.

mod reference;
mod show;

use aoc_core::prelude::*;
use rayon::prelude::*;

type Guard = (Point, Direction);

#[input]
fn lab(text: &str) -> Result<Grid<u8>> {
    parse!(text, grid(byte_of(".#^")))
}

#[day(6, answer = (3505, 1255))]
#[example(answer = (20, 4))]
fn visited_and_traps(lab: &Grid<u8>) -> Result<(usize, usize)> {
    let route = route(lab)?;
    let runs = free_runs(lab);
    Ok((route.len(), route[1..].par_iter().filter(|&&entry| is_trap(&runs, entry)).count()))
}

/// The guard as she enters each tile for the first time.
fn route(lab: &Grid<u8>) -> Result<Vec<Guard>> {
    let (mut at, mut way) = (lab.find_only(b'^')?, Direction::Up);
    let (mut route, mut ways_seen) = (Vec::new(), lab.map(|_| 0_u8));
    loop {
        if ways_seen[at] == 0 {
            route.push((at, way));
        }
        ensure!(ways_seen[at] & 1 << way as u8 == 0, "the guard never leaves the lab");
        ways_seen[at] |= 1 << way as u8;
        match lab.get(at + way) {
            None => return Ok(route),
            Some(b'#') => way = way.turn_right(),
            Some(_) => at += way,
        }
    }
}

/// For each tile and direction, the steps that take her up to an obstacle or out of the lab.
fn free_runs(lab: &Grid<u8>) -> Grid<[i32; 4]> {
    let mut runs = lab.map(|_| [0; 4]);
    let mut measure = |at: Point, way: Direction| {
        runs[at][way as usize] = match lab[at] {
            b'#' => -1,
            _ => runs.get(at + way).map_or(0, |ahead| ahead[way as usize]) + 1,
        };
    };
    for at in lab.points() {
        let opposite = lab.bounds().max - at;
        measure(at, Direction::Up);
        measure(at, Direction::Left);
        measure(opposite, Direction::Down);
        measure(opposite, Direction::Right);
    }
    runs
}

/// Whether she walks for ever if the tile that she was about to enter is blocked.
fn is_trap(runs: &Grid<[i32; 4]>, (obstacle, mut way): Guard) -> bool {
    let (mut at, mut remembered) = (obstacle - way, None);
    for turns in 1_u64.. {
        way = way.turn_right();
        let Some(run) = runs.get(at) else { return false };
        let mut steps = i64::from(run[way as usize]);
        let ahead = (obstacle - at).dot(way.step());
        if (obstacle - at).cross(way.step()) == 0 && ahead > 0 {
            steps = steps.min(ahead - 1);
        }
        at += way * steps;
        // One remembered turn, renewed ever more rarely, is enough to notice a loop.
        if remembered == Some((at, way)) {
            break;
        } else if turns.is_power_of_two() {
            remembered = Some((at, way));
        }
    }
    true
}

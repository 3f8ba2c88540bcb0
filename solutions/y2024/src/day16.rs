//! Reindeer Maze: a step costs 1 point and a quarter turn 1000. Part 1 asks for the lowest score
//! from `S`, facing east, to `E`. Part 2 counts the tiles that lie on any path with that score.
//!
//! What the rest of a path costs depends on the way that the reindeer faces. So Dijkstra's
//! algorithm runs on poses, a tile with a direction, and finds the lowest score for each.
//!
//! Part 2 needs no list of paths, as the scores tell the way back. If a pose on a best path has
//! 3012 points, it was reached from the tile behind it: from the pose that faces the same way if
//! that has 3011, and from a pose that faces sideways if that has 2011. Follow all that fit.
//!
//! `day16/plain.rs` does the same in a few lines with the toolkit's `Paths`, which is slower.

mod inputs;
mod plain;
mod show;

use aoc_common::walled;
use aoc_core::{BucketQueue, prelude::*};

const STEP: u32 = 1;
const TURN: u32 = 1000;
const UNREACHED: u32 = u32::MAX;

#[derive(Clone, Copy)]
struct Pose {
    tile: Point,
    facing: Direction,
}

struct Scores {
    /// The lowest score on entering each tile, in each direction.
    lowest: Grid<[u32; 4]>,
    end: Point,
    best: u32,
}

#[input]
fn maze(text: &str) -> Result<Grid<u8>> {
    walled(parse!(text, grid(byte_of("#.SE")))?)
}

#[day(16, answer = (94384, 405))]
#[example(answer = (2012, 13))]
fn best_score_and_seats(maze: &Grid<u8>) -> Result<(u32, usize)> {
    let scores = search(maze)?;
    Ok((scores.best, on_best_paths(&scores).count(true)))
}

/// The points for turning to face `way`, and taking a step.
fn price(facing: Direction, way: Direction) -> u32 {
    if way == facing {
        STEP
    } else if way == facing.reverse() {
        2 * TURN + STEP
    } else {
        TURN + STEP
    }
}

fn search(maze: &Grid<u8>) -> Result<Scores> {
    let start = maze.find_only(b'S')?;
    let end = maze.find_only(b'E')?;
    let mut lowest = maze.map(|_| [UNREACHED; 4]);
    lowest[start][Direction::Right as usize] = 0;
    let mut queue = BucketQueue::new();
    queue.push(0, Pose { tile: start, facing: Direction::Right });

    // Poses leave the queue cheapest first, so by then no cheaper way to them can turn up.
    while let Some((_, Pose { tile, facing })) = queue.pop() {
        let score = lowest[tile][facing as usize];
        if tile == end {
            return Ok(Scores { lowest, end, best: score });
        }
        for way in Direction::ALL {
            let next = tile + way;
            // Turning round is of use only at the start.
            let goes_back = way == facing.reverse() && tile != start;
            if maze[next] == b'#' || goes_back {
                continue;
            }
            let next_score = score + price(facing, way);
            if next_score < lowest[next][way as usize] {
                lowest[next][way as usize] = next_score;
                queue.push(next_score as usize, Pose { tile: next, facing: way });
            }
        }
    }
    bail!("no path leads from S to E")
}

/// Which tiles are on a best path.
fn on_best_paths(scores: &Scores) -> Grid<bool> {
    let mut is_traced = scores.lowest.map(|_| [false; 4]);
    // Each of these poses is on a best path if it has the score that stands beside it.
    let at_the_end = |facing| (Pose { tile: scores.end, facing }, scores.best);
    let mut pending = Direction::ALL.map(at_the_end).to_vec();
    while let Some((Pose { tile, facing }, score)) = pending.pop() {
        if scores.lowest[tile][facing as usize] != score || is_traced[tile][facing as usize] {
            continue;
        }
        is_traced[tile][facing as usize] = true;
        for faced in Direction::ALL {
            if let Some(score_before) = score.checked_sub(price(faced, facing)) {
                pending.push((Pose { tile: tile - facing, facing: faced }, score_before));
            }
        }
    }
    is_traced.map(|ways| ways.contains(&true))
}

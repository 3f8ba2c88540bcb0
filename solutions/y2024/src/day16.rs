//! Reindeer Maze: Dijkstra's algorithm on a tile and the way that the reindeer faces there. The
//! best paths are then traced back from the end, by every move whose price explains a score.

mod reference;
mod show;

use aoc_core::{BucketQueue, prelude::*};

use aoc_common::walled;

const UNREACHED: u32 = u32::MAX;

/// The lowest score on entering each tile in each direction.
type Scores = Grid<[u32; 4]>;

#[input]
fn maze(text: &str) -> Result<Grid<u8>> {
    walled(parse!(text, grid(byte_of("#.SE")))?)
}

#[day(16, answer = (95408, 417))]
#[example(answer = (2012, 13))]
fn best_score_and_seats(maze: &Grid<u8>) -> Result<(u32, usize)> {
    let (best, scores) = search(maze)?;
    Ok((best, seats(scores, maze.find_only(b'E')?, best).count(true)))
}

/// The price of turning to face `way`, and taking a step.
fn price(facing: Direction, way: Direction) -> u32 {
    [1, 1001, 2001, 1001][(way as usize + 4 - facing as usize) % 4]
}

fn search(maze: &Grid<u8>) -> Result<(u32, Scores)> {
    let (start, end) = (maze.find_only(b'S')?, maze.find_only(b'E')?);
    let (mut scores, mut queue) = (maze.map(|_| [UNREACHED; 4]), BucketQueue::new());
    scores[start][Direction::Right as usize] = 0;
    queue.push(0, (start, Direction::Right));
    while let Some((_, (at, facing))) = queue.pop() {
        let score = scores[at][facing as usize];
        if at == end {
            return Ok((score, scores));
        }
        for way in Direction::ALL {
            let (to, total) = (at + way, score + price(facing, way));
            // Turning round is of use only at the start.
            let is_open = maze[to] != b'#' && (way != facing.reverse() || at == start);
            if is_open && total < scores[to][way as usize] {
                scores[to][way as usize] = total;
                queue.push(total as usize, (to, way));
            }
        }
    }
    bail!("no path leads from S to E")
}

/// Which tiles are on a best path.
fn seats(mut scores: Scores, end: Point, best: u32) -> Grid<bool> {
    let mut seats = scores.map(|_| false);
    let mut pending = Direction::ALL.map(|way| (end, way, best)).to_vec();
    while let Some((at, way, score)) = pending.pop() {
        if scores[at][way as usize] == score {
            scores[at][way as usize] = UNREACHED;
            seats[at] = true;
            let before = |facing| Some((at - way, facing, score.checked_sub(price(facing, way))?));
            pending.extend(Direction::ALL.into_iter().filter_map(before));
        }
    }
    seats
}

//! Monkey Map: follow a path of steps and turns over an oddly shaped board, stopping at walls. The
//! password comes from where you end and which way you face. In part 1, a step off the edge comes
//! in at the opposite edge. In part 2, the board is the net of a cube, and you walk round the cube.
//!
//! The parts differ only in where a step off the edge lands, so one walk serves both. The usual way
//! for the cube is to cut one out of paper and list its seams, which fits only one net. [`cube`]
//! folds the net in three dimensions instead, so any net and any size of face works.
//!
//! A move that comes back to where it began is going round and round, and its whole laps are skipped.
//!
//! On the flat, a step off the edge lands at the far end of the same unbroken line of tiles. A board
//! that is no cube has only part 1. One whose indent seems to have changed is refused (see
//! [`indent`]). A walk may pass at most 100 million tiles.

mod board;
mod cube;
mod indent;
mod inputs;
mod plain;
mod show;

use aoc_core::limit;
use aoc_core::prelude::*;
use board::{OPEN, Pose, VOID, WALL};
use cube::Cube;

const MOST_TILES_PASSED: i64 = 100_000_000;

#[derive(Clone, Copy)]
enum Instruction {
    Forward(u64),
    TurnLeft,
    TurnRight,
}

struct Notes {
    board: Grid<u8>,
    path: Vec<Instruction>,
    /// `None` if the board does not fold into one.
    cube: Option<Cube>,
}

#[input]
fn notes(text: &str) -> Result<Notes> {
    indent::check_none_added(text)?;
    let (board, path): (Grid<u8>, _) = parse!(text, (drawing, many(instruction)),
        instruction = one_of(
            "{steps:digits}" => Instruction::Forward(steps),
            "L" => Instruction::TurnLeft,
            "R" => Instruction::TurnRight))?;
    if board.count(OPEN) + board.count(WALL) + board.count(VOID) < board.cells().len() {
        let stray = text.trim_start_matches(['.', '#', ' ', '\n']);
        return Err(Error::at(stray, "expected \".\", \"#\" or a space on the board"));
    }
    let cube = Cube::fold(&board);
    if cube.is_none() {
        indent::check_none_lost(text, &board)?;
    }
    Ok(Notes { board, path, cube })
}

#[day(22, part = 1, answer = 150254)]
#[example(answer = 9028)]
fn flat_password(notes: &Notes) -> Result<i64> {
    let end = walk(notes, |pose| far_side(&notes.board, pose), |_| {})?;
    Ok(password(end))
}

#[day(22, part = 2, answer = 108096)]
#[example(answer = 5033)]
fn cube_password(notes: &Notes) -> Result<i64> {
    let cube = notes.cube.as_ref().ok_or("the board does not fold into a cube")?;
    let end = walk(notes, |pose| cube.over_the_edge(pose), |_| {})?;
    Ok(password(end))
}

fn password(Pose { at, facing }: Pose) -> i64 {
    let row = at.y + 1;
    let column = at.x + 1;
    let facing = match facing {
        Direction::Right => 0,
        Direction::Down => 1,
        Direction::Left => 2,
        Direction::Up => 3,
    };
    1000 * row + 4 * column + facing
}

/// Where a step off the edge of the flat board lands: on the last tile behind the walker.
fn far_side(board: &Grid<u8>, Pose { at, facing }: Pose) -> Pose {
    let behind = board.ray(at, facing.reverse()).take_while(|&tile| board[tile] != VOID);
    Pose { at: behind.last().unwrap_or(at), facing }
}

/// Follows the path to its end.
/// `wrap` tells where a step off the edge lands, and `visit` sees each tile on the way.
fn walk(notes: &Notes, wrap: impl Fn(Pose) -> Pose, mut visit: impl FnMut(Point)) -> Result<Pose> {
    let board = &notes.board;
    let start = board.find(OPEN).filter(|at| at.y == 0).ok_or("no open tile in the top row")?;
    let mut pose = Pose { at: start, facing: Direction::Right };
    visit(start);
    let mut tiles_passed = 0;
    for &instruction in &notes.path {
        match instruction {
            Instruction::TurnLeft => pose.facing = pose.facing.turn_left(),
            Instruction::TurnRight => pose.facing = pose.facing.turn_right(),
            Instruction::Forward(steps) => {
                let first = pose;
                let mut remaining = steps;
                while remaining > 0 {
                    let next = pose.ahead_on(board).unwrap_or_else(|| wrap(pose));
                    tiles_passed += next.at.taxicab(pose.at);
                    if board[next.at] == WALL {
                        break;
                    }
                    pose = next;
                    visit(pose.at);
                    remaining -= 1;
                    if pose == first {
                        let lap = steps - remaining;
                        remaining %= lap;
                    }
                }
                limit(tiles_passed, MOST_TILES_PASSED, "tiles passed")?;
            }
        }
    }
    Ok(pose)
}

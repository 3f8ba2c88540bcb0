//! Monkey Map: one walk serves both parts, which differ only in where a step off the edge lands.
//! On the flat board that is the far end of the same unbroken line of tiles. For the cube, the net
//! is folded in three dimensions (see [`cube`]), so any net and any size of face works.
//!
//! A move that comes back to where it began is going round and round: its whole laps are skipped.

mod cube;
mod reference;
mod show;

use aoc_core::prelude::*;
use cube::Cube;

const OPEN: u8 = b'.';
const WALL: u8 = b'#';
const VOID: u8 = b' ';

/// Some quarter turns to the right, and then some steps.
type Move = (usize, u64);

#[derive(Debug)]
struct Notes {
    board: Grid<u8>,
    path: Vec<Move>,
    /// `None` if the board does not fold into one.
    cube: Option<Cube>,
}

#[derive(Clone, Copy, PartialEq)]
struct Pose {
    at: Point,
    facing: Direction,
}

#[input]
fn notes(text: &str) -> Result<Notes> {
    let (board, (first, mut path)): (Grid<u8>, (Option<u64>, _)) = parse!(text, (drawing, "{?}{:leg...}"),
        leg: Move = "{turns:turn}{steps:u64?}" => (turns, steps.unwrap_or(0)),
        turn = one_of("R" => 1, "L" => 3))?;
    path.insert(0, (0, first.unwrap_or(0)));
    if board.count(OPEN) + board.count(WALL) + board.count(VOID) < board.cells().len() {
        let stray = text.trim_start_matches(['.', '#', ' ', '\n']);
        return Err(Error::at(stray, "expected \".\", \"#\" or a space on the board"));
    }
    let cube = Cube::fold(&board);
    if cube.is_none()
        && let Some(lines) = cube::lost_indentation(&board)
    {
        let doubt = format!("the board is ambiguous: {lines} may have lost its leading spaces");
        return Err(Error::at(text.trim_start(), doubt));
    }
    Ok(Notes { board, path, cube })
}

#[day(22, part = 1, answer = 119396)]
#[example(answer = 9028)]
fn flat_password(notes: &Notes) -> Result<i64> {
    walk(notes, |pose| far_side(&notes.board, pose), |_| {}).map(password)
}

#[day(22, part = 2, answer = 64534)]
#[example(answer = 5033)]
fn cube_password(notes: &Notes) -> Result<i64> {
    let cube = notes.cube.as_ref().ok_or("the board does not fold into a cube")?;
    walk(notes, |pose| cube.over_the_edge(pose), |_| {}).map(password)
}

fn password(Pose { at, facing }: Pose) -> i64 {
    // The score counts clockwise from the right, and `Direction` from the top.
    1000 * (at.y + 1) + 4 * (at.x + 1) + facing.turn_left() as i64
}

fn far_side(board: &Grid<u8>, pose: Pose) -> Pose {
    let behind = board.ray(pose.at, pose.facing.reverse()).take_while(|&at| board[at] != VOID);
    Pose { at: behind.last().unwrap_or(pose.at), ..pose }
}

/// Follows the path to its end. `wrap` tells where a step off the edge lands, and `visit` sees each tile on the way.
fn walk(notes: &Notes, wrap: impl Fn(Pose) -> Pose, mut visit: impl FnMut(Point)) -> Result<Pose> {
    let board = &notes.board;
    let start = board.find(OPEN).filter(|at| at.y == 0).ok_or("no open tile in the top row")?;
    let mut pose = Pose { at: start, facing: Direction::Right };
    visit(start);
    for &(right_turns, steps) in &notes.path {
        pose.facing = Direction::ALL[(pose.facing as usize + right_turns) % 4];
        let (first, mut remaining) = (pose, steps);
        while remaining > 0 {
            pose = match board.get(pose.at + pose.facing) {
                Some(&OPEN) => Pose { at: pose.at + pose.facing, ..pose },
                Some(&WALL) => break,
                _ => match wrap(pose) {
                    beyond if board[beyond.at] == OPEN => beyond,
                    _ => break,
                },
            };
            visit(pose.at);
            remaining -= 1;
            if pose == first {
                remaining %= steps - remaining;
            }
        }
    }
    Ok(pose)
}

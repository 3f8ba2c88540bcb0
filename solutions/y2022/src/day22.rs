//! Monkey Map: one walk serves both parts, which differ only in where a step off the edge lands.
//! On the flat board that is the far end of the same unbroken line of tiles. For the cube, the net
//! is folded in three dimensions (see [`cube`]), so any net and any size of face works.
//!
//! A move that comes back to where it has been is going round and round: its whole laps are skipped.

mod cube;
mod reference;
mod show;

use aoc_core::prelude::*;
use cube::Cube;

/// The tiles that one walk may cross, skipped laps apart: a few seconds' work.
const MAX_STEPS: u64 = 1_000_000_000;
/// The characters in a line, which bounds the memory that the path takes.
const MAX_LINE: usize = 10_000_000;

const OPEN: u8 = b'.';
const WALL: u8 = b'#';
const VOID: u8 = b' ';

/// A turn, and then some steps.
#[derive(Clone, Copy, Debug)]
struct Move {
    right_turns: usize,
    steps: u64,
}

impl Move {
    fn new(right_turns: usize, steps: Option<u64>) -> Self {
        Self { right_turns, steps: steps.unwrap_or(0) }
    }
}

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
    let is_short = text.len() <= MAX_LINE || text.lines().all(|line| line.len() <= MAX_LINE);
    ensure!(is_short, "a line passes the limit of {MAX_LINE} characters");
    let (board, path): (Grid<u8>, _) = parse!(text, (drawing, path),
        path = "{first?}{rest:leg...}" => [vec![Move::new(0, first)], rest].concat(),
        leg = "{turn:turn}{steps?}" => Move::new(turn, steps),
        turn = one_of("R" => 1, "L" => 3))?;
    let belongs = |cell| (cell == OPEN) | (cell == WALL) | (cell == VOID);
    // Without an early exit, this check is vectorised.
    if !board.cells().iter().fold(true, |all, &cell| all & belongs(cell)) {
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
    walk(notes, |pose| far_side(&notes.board, pose), |_, _| {}).map(password)
}

#[day(22, part = 2, answer = 64534)]
#[example(answer = 5033)]
fn cube_password(notes: &Notes) -> Result<i64> {
    let cube = notes.cube.as_ref().ok_or("the board does not fold into a cube")?;
    walk(notes, |pose| cube.over_the_edge(pose), |_, _| {}).map(password)
}

fn password(Pose { at, facing }: Pose) -> i64 {
    // The score counts clockwise from the right, and `Direction` from the top.
    1000 * (at.y + 1) + 4 * (at.x + 1) + facing.turn_left() as i64
}

fn far_side(board: &Grid<u8>, pose: Pose) -> Pose {
    let back = Pose { facing: pose.facing.reverse(), ..pose };
    let (steps, _) = run(board, back, u64::MAX, |cell| cell != VOID);
    Pose { at: pose.at + back.facing * steps as i64, ..pose }
}

/// How many cells ahead are `passable`, up to `most`, and the cell that is not, if one came first.
#[inline]
fn run(
    board: &Grid<u8>,
    pose: Pose,
    most: u64,
    passable: impl Fn(u8) -> bool,
) -> (u64, Option<u8>) {
    let (x, y, width) = (pose.at.x as usize, pose.at.y as usize, board.width());
    let room = [y, width - 1 - x, board.height() - 1 - y, x][pose.facing as usize] as u64;
    let stride = [-(width as isize), 1, width as isize, -1][pose.facing as usize];
    let mut index = y * width + x;
    for steps in 0..most.min(room) {
        // There is room for this step, so the index cannot wrap.
        index = index.wrapping_add_signed(stride);
        if !passable(board.cells()[index]) {
            return (steps, Some(board.cells()[index]));
        }
    }
    (most.min(room), None)
}

/// Follows the path to its end. `wrap` tells where a step off the edge lands, and `visit` sees
/// each straight stretch: its first tile, and the number of steps from there.
fn walk(
    notes: &Notes,
    wrap: impl Fn(Pose) -> Pose,
    mut visit: impl FnMut(Pose, u64),
) -> Result<Pose> {
    let board = &notes.board;
    let start = board.find(OPEN).filter(|at| at.y == 0).ok_or("no open tile in the top row")?;
    let mut pose = Pose { at: start, facing: Direction::Right };
    let mut crossed = 0;
    for &Move { right_turns, steps: mut remaining } in &notes.path {
        pose.facing = Direction::ALL[(pose.facing as usize + right_turns) % 4];
        let mut first_edge = None;
        loop {
            let (steps, obstacle) = run(board, pose, remaining, |cell| cell == OPEN);
            visit(pose, steps);
            pose.at += pose.facing * steps as i64;
            (remaining, crossed) = (remaining - steps, crossed + steps);
            if remaining == 0 || obstacle == Some(WALL) {
                break;
            }
            let (edge, remaining_then) = *first_edge.get_or_insert((pose, remaining));
            if edge == pose && remaining < remaining_then {
                remaining %= remaining_then - remaining;
            }
            let beyond = wrap(pose);
            crossed += pose.at.taxicab(beyond.at) as u64;
            if remaining == 0 || board[beyond.at] == WALL {
                break;
            }
            (pose, remaining) = (beyond, remaining - 1);
        }
        ensure!(crossed <= MAX_STEPS, "the walk passes the limit of {MAX_STEPS} steps");
    }
    Ok(pose)
}

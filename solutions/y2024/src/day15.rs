//! Warehouse Woes: a robot follows a list of moves, and pushes any boxes in its way unless a wall
//! stops them. Add up the GPS coordinates of the boxes at the end. In part 2 everything but the
//! robot is twice as wide, so a box that is pushed up or down can push two others:
//!
//! ```text
//!     . [ ] [ ] .         . 3 4 5 6 .
//!     . . [ ] . .         . . 1 2 . .
//!     . . @ . . .         . . @ . . .
//! ```
//!
//! Nothing may move until we know that everything can. So a move has two steps. First list all the
//! tiles that it would push, nearest first, as numbered on the right. If none of them meets a wall,
//! shift them in the reverse order, in which each finds the tile ahead of it empty.

mod inputs;
mod plain;

use aoc_common::walled;
use aoc_core::{limit, prelude::*};

const WALL: u8 = b'#';
const EMPTY: u8 = b'.';
const ROBOT: u8 = b'@';
const BOX: u8 = b'O';
const LEFT_HALF: u8 = b'[';
const RIGHT_HALF: u8 = b']';

const MOST_PUSHES: usize = 100_000_000;

struct Warehouse {
    map: Grid<u8>,
    moves: Vec<Direction>,
}

#[input]
fn warehouse(text: &str) -> Result<Warehouse> {
    let (map, arrows) = parse!(text, (grid(byte_of("#.O@")), lines(word_of("^>v<"))))?;
    let moves = arrows.concat().bytes().filter_map(Direction::from_char).collect();
    Ok(Warehouse { map: walled(map)?, moves })
}

#[day(15, part = 1, answer = 1491522)]
#[example(answer = 1011)]
fn narrow(warehouse: &Warehouse) -> Result<i64> {
    let map = after_moves(warehouse.map.clone(), &warehouse.moves)?;
    Ok(map.find_all(BOX).map(gps_coordinate).sum())
}

#[day(15, part = 2, answer = 1526413)]
#[example(answer = 1127)]
fn wide(warehouse: &Warehouse) -> Result<i64> {
    let map = after_moves(widened(&warehouse.map), &warehouse.moves)?;
    Ok(map.find_all(LEFT_HALF).map(gps_coordinate).sum())
}

fn gps_coordinate(tile: Point) -> i64 {
    100 * tile.y + tile.x
}

fn widened(map: &Grid<u8>) -> Grid<u8> {
    let widen = |&tile: &u8| match tile {
        BOX => [LEFT_HALF, RIGHT_HALF],
        ROBOT => [ROBOT, EMPTY],
        _ => [tile, tile],
    };
    let tiles = map.cells().iter().flat_map(widen).collect();
    Grid::from_cells(2 * map.width(), tiles)
}

fn after_moves(mut map: Grid<u8>, moves: &[Direction]) -> Result<Grid<u8>> {
    let mut robot = map.find_only(ROBOT)?;
    map[robot] = EMPTY;
    let mut pushed = Vec::new();
    let mut pushes = 0;
    for &way in moves {
        pushed.clear();
        if can_move(&map, robot, way, &mut pushed) {
            for &tile in pushed.iter().rev() {
                map.swap(tile, tile + way);
            }
            robot += way;
        }
        pushes += pushed.len();
        limit(pushes, MOST_PUSHES, "pushes against a box")?;
    }
    Ok(map)
}

/// Whether no wall stops this move. Lists in `pushed` the tiles of the boxes in the way.
fn can_move(map: &Grid<u8>, robot: Point, way: Direction, pushed: &mut Vec<Point>) -> bool {
    let is_vertical = matches!(way, Direction::Up | Direction::Down);
    // The list is also a queue: after the robot, each tile in it pushes in its turn.
    let mut pusher = robot;
    let mut next_in_queue = 0;
    loop {
        let tile = pusher + way;
        match map[tile] {
            EMPTY => {}
            WALL => return false,
            // Each row is listed from left to right. So if this box has been pushed on its left
            // half already, it is the last in the list.
            RIGHT_HALF if pushed.last() == Some(&tile) => {}
            RIGHT_HALF if is_vertical => pushed.extend([tile + Direction::Left, tile]),
            LEFT_HALF if is_vertical => pushed.extend([tile, tile + Direction::Right]),
            // A small box, or a half that is pushed sideways and so meets its other half anyway.
            _ => pushed.push(tile),
        }
        if next_in_queue == pushed.len() {
            return true;
        }
        pusher = pushed[next_in_queue];
        next_in_queue += 1;
    }
}

//! Pipe Maze
//!
//! Among loose pieces of pipe, one closed loop runs through the tile `S`. Part 1 asks how many
//! steps along the loop its farthest tile is, and part 2 how many tiles the loop encloses.
//!
//! Walk the loop once. The farthest tile is half its length away. For part 2, take the centres of
//! its tiles as the corners of a polygon. The shoelace formula gives that polygon's area, and
//! Pick's theorem says that `area = inside + edge / 2 - 1`, where `inside` and `edge` count the
//! points of the grid. `Polygon` does both sums. Gaps between pipes need no special care.

mod inputs;
mod plain;
mod show;

use aoc_core::Polygon;
use aoc_core::prelude::*;
use itertools::Itertools;

/// The set of sides on which a tile is open, with a bit for each.
type Tile = u8;

const fn side(way: Direction) -> Tile {
    1 << way as u8
}

const NORTH: Tile = side(Direction::Up);
const EAST: Tile = side(Direction::Right);
const SOUTH: Tile = side(Direction::Down);
const WEST: Tile = side(Direction::Left);
const GROUND: Tile = 0;
/// The pipe under the `S` is hidden, so it may be entered from any side.
const START: Tile = NORTH | EAST | SOUTH | WEST;

#[input]
fn field(text: &str) -> Result<Grid<Tile>> {
    parse!(text, grid(one_of(
        "|" => NORTH | SOUTH, "L" => NORTH | EAST, "J" => NORTH | WEST,
        "-" => EAST | WEST, "F" => SOUTH | EAST, "7" => SOUTH | WEST,
        // The puzzle's sketches mark some of the ground with I and O.
        "S" => START, "." => GROUND, "I" => GROUND, "O" => GROUND,
    )))
}

#[day(10, answer = (4715, 477))]
#[example(answer = (15, 7))]
fn farthest_and_enclosed(field: &Grid<Tile>) -> Result<(u128, u128)> {
    let main_loop = Polygon::of(main_loop(field)?);
    Ok((main_loop.points_on_edge() / 2, main_loop.points_inside()))
}

/// Its tiles in order, from the start.
fn main_loop(field: &Grid<Tile>) -> Result<Vec<Point>> {
    let start = field.find_all(START).exactly_one().map_err(|_| "there must be exactly one S")?;
    let can_go = |from: Point, way: Direction| {
        field.get(from + way).is_some_and(|tile| tile & side(way.reverse()) != 0)
    };
    let ways_out = Direction::ALL.into_iter().filter(|&way| can_go(start, way));
    let [mut way, _] = ways_out.collect_array().ok_or("exactly two pipes must connect to S")?;

    let mut tiles = vec![start];
    let mut place = start + way;
    while place != start {
        tiles.push(place);
        // Without the side that we came in by, one bit is left. Its number is the way out.
        let other_side = field[place] & !side(way.reverse());
        way = Direction::ALL[other_side.trailing_zeros() as usize];
        if !can_go(place, way) {
            bail!("the loop breaks off at row {}, column {}", place.y + 1, place.x + 1);
        }
        place += way;
    }
    Ok(tiles)
}

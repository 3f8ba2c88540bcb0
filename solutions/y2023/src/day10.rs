//! Pipe Maze: walk the loop once. The farthest tile is half its length away, and the area that it
//! spans tells how many tiles it encloses (the shoelace formula and Pick's theorem).

mod reference;
mod show;

use aoc_core::{Polygon, prelude::*};
use itertools::Itertools;

/// A tile has a bit for each side on which it is open.
const fn side(way: Direction) -> u8 {
    1 << way as u8
}

const NORTH: u8 = side(Direction::Up);
const EAST: u8 = side(Direction::Right);
const SOUTH: u8 = side(Direction::Down);
const WEST: u8 = side(Direction::Left);
const START: u8 = NORTH | EAST | SOUTH | WEST;

#[input]
fn field(text: &str) -> Result<Grid<u8>> {
    parse!(text, grid(one_of(
        "|" => NORTH | SOUTH, "L" => NORTH | EAST, "J" => NORTH | WEST,
        "-" => EAST | WEST, "F" => SOUTH | EAST, "7" => SOUTH | WEST,
        // The puzzle's sketches mark some of the ground with I and O.
        "S" => START, "." => 0, "I" => 0, "O" => 0,
    )))
}

#[day(10, answer = (4715, 477))]
#[example(answer = (15, 7))]
fn farthest_and_enclosed(field: &Grid<u8>) -> Result<(u128, u128)> {
    let main_loop = Polygon::of(main_loop(field)?);
    Ok((main_loop.points_on_edge() / 2, main_loop.points_inside()))
}

/// Its tiles in order, from the start.
fn main_loop(field: &Grid<u8>) -> Result<Vec<Point>> {
    let start = field.find_all(START).exactly_one().map_err(|_| "there must be exactly one S")?;
    let connects = |place: Point, way: Direction| {
        field.get(place + way).is_some_and(|tile| tile & side(way.reverse()) != 0)
    };
    let ways = Direction::ALL.into_iter().filter(|&way| connects(start, way));
    let [mut way, _] = ways.collect_array().ok_or("exactly two pipes must connect to S")?;
    let (mut place, mut tiles) = (start + way, vec![start]);
    while place != start {
        tiles.push(place);
        let way_out = field[place] ^ side(way.reverse());
        way = Direction::ALL[way_out.trailing_zeros() as usize];
        ensure!(
            connects(place, way),
            "the loop breaks off at row {}, column {}",
            place.y + 1,
            place.x + 1
        );
        place += way;
    }
    Ok(tiles)
}

//! Follows every beam in full.

use aoc_core::prelude::Direction::{Down, Left, Right, Up};
use aoc_core::prelude::*;

#[day(16, part = 1, variant = "plain", input = super)]
pub(super) fn from_top_left(tiles: &Grid<u8>) -> usize {
    energized(tiles, Point::ORIGIN, Right)
}

#[day(16, part = 2, variant = "plain", input = super)]
fn from_best_edge(tiles: &Grid<u8>) -> Option<usize> {
    let beams = tiles.points().flat_map(|place| Direction::ALL.map(|way| (place, way)));
    let from_outside = beams.filter(|&(place, way)| !tiles.contains(place - way));
    from_outside.map(|(place, way)| energized(tiles, place, way)).max()
}

fn energized(tiles: &Grid<u8>, start: Point, way: Direction) -> usize {
    // For each tile, the directions in which a beam has entered it.
    let mut seen = tiles.map(|_| [false; 4]);
    let mut beams = vec![(start, way)];
    while let Some((place, way)) = beams.pop() {
        if !tiles.contains(place) || seen[place][way as usize] {
            continue;
        }
        seen[place][way as usize] = true;
        let onward: &[Direction] = match (tiles[place], way) {
            (b'/', Up | Down) | (b'\\', Left | Right) => &[way.turn_right()],
            (b'/' | b'\\', _) => &[way.turn_left()],
            (b'|', Left | Right) => &[Up, Down],
            (b'-', Up | Down) => &[Left, Right],
            _ => &[way],
        };
        beams.extend(onward.iter().map(|&way| (place + way, way)));
    }
    seen.cells().iter().filter(|ways| ways.contains(&true)).count()
}

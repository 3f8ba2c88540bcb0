//! Contraptions of scattered mirrors and splitters, and a solver that follows every beam in full.

use aoc_core::prelude::Direction::{Down, Left, Right, Up};
use aoc_core::prelude::*;
use aoc_core::{Unusual, scaled, unusual_inputs};

#[generator(16, seed = 1)]
fn contraption(rng: &mut Rng, scale: f64) -> String {
    let side = scaled(110, scale.sqrt(), 3);
    // A beam that crosses meets a few things, however small the grid.
    let density = f64::max(0.1, 2.0 / side as f64);
    loop {
        let tile = |_| if rng.chance(density) { *rng.pick(b"/\\|-") } else { b'.' };
        let tiles = Grid::from_fn(side, side, tile);
        // As in real inputs, the first beam does not leave at once.
        if 3 * from_top_left(&tiles) >= side * side {
            return format!("{tiles}\n");
        }
    }
}

#[day(16, part = 1, variant = "plain", input = super)]
fn from_top_left(tiles: &Grid<u8>) -> usize {
    energized(tiles, Point::ORIGIN, Right)
}

#[day(16, part = 2, variant = "plain", input = super)]
fn from_best_edge(tiles: &Grid<u8>) -> Option<usize> {
    let beams = tiles.points().flat_map(|place| Direction::ALL.map(|way| (place, way)));
    let from_outside = beams.filter(|&(place, way)| !tiles.contains(place - way));
    from_outside.map(|(place, way)| energized(tiles, place, way)).max()
}

fn energized(tiles: &Grid<u8>, start: Point, way: Direction) -> usize {
    let mut seen = tiles.map(|_| [false; 4]);
    let mut beams = vec![(start, way)];
    while let Some((place, way)) = beams.pop() {
        if !tiles.contains(place) || std::mem::replace(&mut seen[place][way as usize], true) {
            continue;
        }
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

unusual_inputs!(
    16,
    [
        Unusual::new("|").gives(1, 1).gives(2, 1),
        Unusual::new("\\..\n...").gives(1, 2).gives(2, 3),
        // The beam comes back to its splitter through the pointy end.
        Unusual::new(".\\.\n/-\\\n\\./").gives(1, 8),
    ]
);

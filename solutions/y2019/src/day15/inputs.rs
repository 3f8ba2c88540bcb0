//! Programs for the repair droid.

use aoc_common::intcode::assemble;
use aoc_common::perfect_maze;
use aoc_core::prelude::*;
use aoc_core::{Unusual, scaled, unusual_inputs};

/// A maze with no loops, and the droid in a dead end near its middle, as in real inputs.
#[generator(15, seed = 1)]
fn droid(rng: &mut Rng, scale: f64) -> String {
    let rooms = scaled(20, scale.sqrt(), 2);
    let maze = perfect_maze(rng, rooms, rooms);
    let is_dead_end =
        |&at: &Point| maze.neighbours(at).filter(|&side| maze[side] == b'.').count() == 1;
    let mut dead_ends: Vec<Point> = maze.find_all(b'.').filter(is_dead_end).collect();
    dead_ends.sort_by_key(|at| at.taxicab(maze.size() / 2));
    program(&maze, dead_ends[0], *rng.pick(&dead_ends[1..]))
}

fn program(area: &Grid<u8>, start: Point, oxygen: Point) -> String {
    let mut tiles = area.map(|&tile| i64::from(tile == b'.'));
    tiles[oxygen] = 2;
    let width = area.size().x;
    assemble(
        include_str!("droid.asm"),
        &[
            ("DROID", &[area.index_of(start) as i64]),
            ("STRIDE", &[0, -width, width, -1, 1]),
            ("TILES", tiles.cells()),
        ],
    )
}

fn open_hall(start: Point, oxygen: Point) -> Unusual {
    Unusual::new(program(&Grid::new(6, 4, b'.').padded(1, b'#'), start, oxygen))
}

unusual_inputs!(
    15,
    [
        open_hall(Point::new(1, 1), Point::new(2, 3)).gives(1, 3).gives(2, 6),
        open_hall(Point::new(1, 1), Point::new(1, 1)).gives(1, 0).gives(2, 8),
        Unusual::new("3,9,104,0,1105,1,0").refused(1, "0 oxygen systems"),
        Unusual::new("3,9,104,1,1105,1,0").refused(1, "tiles").slow(),
    ]
);

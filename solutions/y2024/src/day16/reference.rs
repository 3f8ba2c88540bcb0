//! Reindeer Maze: the toolkit's search, with each turn and each step as a move of its own.

use aoc_common::perfect_maze;
use aoc_core::{Paths, prelude::*};
use aoc_core::{Unusual, scaled, unusual_inputs};
use itertools::Itertools;

#[generator(16, seed = 1)]
fn maze(rng: &mut Rng, scale: f64) -> String {
    let rooms = scaled(70, scale.sqrt(), 2);
    let (across, down) = (rooms + rng.range(0..2), rooms + rng.range(0..2));
    let mut maze = perfect_maze(rng, across, down);
    let last = maze.size() - Point::new(2, 2);
    for at in (Bounds { min: Point::new(1, 1), max: last }).points() {
        if (at.x + at.y) % 2 == 1 && rng.chance(0.1 + 0.5 / rooms as f64) {
            maze[at] = b'.';
        }
    }
    maze[Point::new(1, last.y)] = b'S';
    maze[Point::new(last.x, 1)] = b'E';
    format!("{maze}\n")
}

#[day(16, variant = "plain", input = super)]
fn best_score_and_seats(maze: &Grid<u8>) -> Option<(u64, usize)> {
    let moves = |&(at, way): &(Point, Direction)| {
        let turns = [((at, way.turn_left()), 1000), ((at, way.turn_right()), 1000)];
        turns.into_iter().chain((maze[at + way] != b'#').then_some(((at + way, way), 1)))
    };
    let start = (maze.find(b'S')?, Direction::Right);
    let paths = Paths::search([start], moves, |&(at, _)| maze[at] == b'E');
    Some((paths.cost()?, paths.states().into_iter().unique_by(|&(at, _)| at).count()))
}

unusual_inputs!(
    16,
    [
        Unusual::new("####\n#ES#\n####").gives(1, 2001).gives(2, 2),
        Unusual::new("#####\n#...#\n#S#E#\n#...#\n#####").gives(1, 3004).gives(2, 8),
        Unusual::new("#####\n#S#E#\n#####").refused(1, "no path"),
    ]
);

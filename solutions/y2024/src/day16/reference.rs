//! Reindeer Maze: the toolkit's search, with each turn and each step as a move of its own.

use aoc_core::shipped::{Odd, odd_inputs, scaled};
use aoc_core::{Paths, prelude::*};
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

/// A walled maze with rooms at odd coordinates, and one way between any two.
pub fn perfect_maze(rng: &mut Rng, across: usize, down: usize) -> Grid<u8> {
    let mut maze = Grid::new(2 * across + 1, 2 * down + 1, b'#');
    let mut trail = vec![Point::new(1, 1)];
    while let Some(&at) = trail.last() {
        maze[at] = b'.';
        let mut ways = Direction::ALL;
        rng.shuffle(&mut ways);
        if let Some(way) = ways.into_iter().find(|&way| maze.get(at + way * 2) == Some(&b'#')) {
            maze[at + way] = b'.';
            trail.push(at + way * 2);
        } else {
            trail.pop();
        }
    }
    maze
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

odd_inputs!(
    16,
    [
        Odd::new("####\n#ES#\n####").gives(1, 2001).gives(2, 2),
        Odd::new("#####\n#...#\n#S#E#\n#...#\n#####").gives(1, 3004).gives(2, 8),
        Odd::new("#####\n#S#E#\n#####").refused(1, "no path"),
    ]
);

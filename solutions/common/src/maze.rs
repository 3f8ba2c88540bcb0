//! Mazes, for the generators.

use aoc_core::prelude::*;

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

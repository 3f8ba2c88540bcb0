//! Mazes, for the generators.

use aoc_core::prelude::*;

/// A walled maze of `across` by `down` rooms, with exactly one way between any two.
///
/// The rooms are at odd coordinates, and the cell between two rooms is a wall or a door:
///
/// ```text
///     #######
///     #r.r#r#
///     ###.#.#
///     #r.r.r#
///     #######
/// ```
///
/// It is dug by a random depth-first search. That enters each room by one new door, so it makes no loop.
pub fn perfect_maze(rng: &mut Rng, across: usize, down: usize) -> Grid<u8> {
    let mut maze = Grid::new(2 * across + 1, 2 * down + 1, b'#');
    let mut trail = vec![Point::new(1, 1)];
    while let Some(&room) = trail.last() {
        maze[room] = b'.';
        let mut ways = Direction::ALL;
        rng.shuffle(&mut ways);
        let leads_to_new_room = |&way: &Direction| maze.get(room + way * 2) == Some(&b'#');
        if let Some(way) = ways.into_iter().find(leads_to_new_room) {
            maze[room + way] = b'.';
            trail.push(room + way * 2);
        } else {
            // A dead end: go back a room.
            trail.pop();
        }
    }
    maze
}

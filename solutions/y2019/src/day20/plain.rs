//! Walks tile by tile, on every level.

use aoc_core::prelude::*;
use aoc_core::{breadth_first, limit};

use super::Maze;

#[day(20, part = 1, variant = "plain", input = super, with(descent = 0))]
#[day(20, part = 2, variant = "plain", input = super, with(descent = 1))]
fn fewest_steps(maze: &Maze, descent: i64) -> Result<u64> {
    let mut portals = maze.tiles.map(|_| Vec::new());
    for opening in &maze.openings {
        let change = if opening.is_outer { -descent } else { descent };
        portals[opening.at]
            .extend(opening.partner.map(|partner| (maze.openings[partner].at, change)));
    }
    let moves = |&(at, level): &(Point, i64)| {
        let walks = at
            .neighbours()
            .into_iter()
            .filter(|&to| maze.tiles[to] == b'.')
            .map(move |to| (to, level));
        let jumps = portals[at].iter().map(move |&(to, change)| (to, level + change));
        walks.chain(jumps).filter(|&(_, level)| level >= 0)
    };
    for (visited, (state, steps)) in
        breadth_first([(maze.openings[maze.start].at, 0)], moves).enumerate()
    {
        if state == (maze.openings[maze.goal].at, 0) {
            return Ok(steps);
        }
        limit(visited, 4_000_000, "tiles visited")?;
    }
    bail!("no way leads from AA to ZZ")
}

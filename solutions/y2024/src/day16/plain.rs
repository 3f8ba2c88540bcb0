//! The toolkit's search, with each turn and each step as a move of its own.

use std::collections::HashSet;

use aoc_core::{Paths, prelude::*};

#[day(16, variant = "plain", input = super)]
fn best_score_and_seats(maze: &Grid<u8>) -> Result<(u64, usize)> {
    let moves = |&(tile, way): &(Point, Direction)| {
        let mut moves = vec![((tile, way.turn_left()), 1000), ((tile, way.turn_right()), 1000)];
        if maze[tile + way] != b'#' {
            moves.push(((tile + way, way), 1));
        }
        moves
    };
    let start = (maze.find_only(b'S')?, Direction::Right);
    let paths = Paths::search([start], moves, |&(tile, _)| maze[tile] == b'E');
    let best = paths.cost().ok_or("no path leads from S to E")?;
    let seats: HashSet<Point> = paths.states().into_iter().map(|(tile, _)| tile).collect();
    Ok((best, seats.len()))
}

//! Sea Cucumber: move the cucumbers on a grid, one by one.

use aoc_core::limit;
use aoc_core::prelude::*;

#[day(25, part = 1, variant = "plain", input = super)]
fn first_still_step(map: &Grid<u8>) -> Result<usize> {
    let mut map = map.clone();
    let mut steps = 1;
    loop {
        let went_east = advance(&mut map, b'>', Direction::Right);
        let went_south = advance(&mut map, b'v', Direction::Down);
        if !went_east && !went_south {
            return Ok(steps);
        }
        steps += 1;
        limit(steps, 100_000, "steps")?;
    }
}

/// Moves one herd, and tells whether anyone moved.
fn advance(map: &mut Grid<u8>, herd: u8, way: Direction) -> bool {
    let wishes = map.find_all(herd).map(|from| (from, (from + way).wrap(map.size())));
    let moves = Vec::from_iter(wishes.filter(|&(_, to)| map[to] == b'.'));
    for &(from, to) in &moves {
        map.swap(from, to);
    }
    !moves.is_empty()
}

//! Dijkstra's search, one block at a time.

use aoc_core::Paths;
use aoc_core::prelude::*;

#[day(17, part = 1, variant = "plain")]
fn crucible(text: &str) -> Result<u64> {
    let city = parse!(text, grid(digit))?;
    Ok(routes(&city, 1, 3).cost().ok_or("there is no route")?)
}

#[day(17, part = 2, variant = "plain")]
fn ultra_crucible(text: &str) -> Result<u64> {
    let city = parse!(text, grid(digit))?;
    Ok(routes(&city, 4, 10).cost().ok_or("there is no route")?)
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Crucible {
    pub(super) block: Point,
    way: Direction,
    /// How many blocks it has gone that way.
    run: u8,
}

/// The best routes with runs of `min` to `max` blocks.
pub(super) fn routes(city: &Grid<u8>, min: u8, max: u8) -> Paths<Crucible> {
    let moves = |&crucible: &Crucible| {
        let ways = [crucible.way.turn_left(), crucible.way.turn_right(), crucible.way];
        ways.into_iter().filter_map(move |way| {
            let is_turn = way != crucible.way;
            let run = if is_turn { 1 } else { crucible.run + 1 };
            if run > max || (is_turn && crucible.run < min) {
                return None;
            }
            let block = crucible.block + way;
            let loss = *city.get(block)?;
            Some((Crucible { block, way, run }, u64::from(loss)))
        })
    };
    let start = |way| Crucible { block: Point::ORIGIN, way, run: 0 };
    let is_goal = |&Crucible { block, run, .. }: &Crucible| {
        // In a city of one block, it never has to move.
        block == city.bounds().max && (run == 0 || run >= min)
    };
    Paths::search([start(Direction::Right), start(Direction::Down)], moves, is_goal)
}

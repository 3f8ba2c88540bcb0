//! Chiton: a library's search, with the risk of each cell worked out when it is needed.

use aoc_core::limit;
use aoc_core::prelude::*;
use pathfinding::prelude::dijkstra;

#[day(15, part = 1, variant = "plain", input = super, with(tiles = 1))]
#[day(15, part = 2, variant = "plain", input = super, with(tiles = 5))]
fn lowest_risk(tile: &Grid<u8>, tiles: u8) -> Result<i64> {
    let size = tile.size() * tiles.into();
    limit(size.x * size.y, 10_000_000, "cells")?;
    let cave = Bounds { min: Point::ORIGIN, max: size - Point::new(1, 1) };
    let steps = |at: &Point| {
        let inside = at.neighbours().into_iter().filter(|&to| cave.contains(to));
        inside.map(|to| (to, risk(tile, to)))
    };
    let safest = dijkstra(&Point::ORIGIN, steps, |&at| at == cave.max);
    let (_path, total) = safest.ok_or("there is no path")?;
    Ok(total)
}

fn risk(tile: &Grid<u8>, at: Point) -> i64 {
    let size = tile.size();
    let rise = at.x / size.x + at.y / size.y;
    (i64::from(tile[at.wrap(size)]) + rise - 1) % 9 + 1
}

//! Chiton: Dijkstra's search, with the risk of each cell worked out when it is needed.

use aoc_core::prelude::*;
use aoc_core::{Unusual, limit, scaled, unusual_inputs};
use pathfinding::prelude::dijkstra;

#[generator(15, seed = 1)]
fn tile(rng: &mut Rng, scale: f64) -> String {
    let side = scaled(100, scale.sqrt(), 2);
    format!("{}\n", Grid::from_fn(side, side, |_| *rng.pick(b"11112233456788999999")))
}

#[day(15, part = 1, variant = "plain", input = super, with(tiles = 1))]
#[day(15, part = 2, variant = "plain", input = super, with(tiles = 5))]
fn lowest_risk(tile: &Grid<u8>, tiles: u8) -> Result<i64> {
    let (size, whole) = (tile.size(), tile.size() * tiles.into());
    limit(whole.x * whole.y, 10_000_000, "cells")?;
    let cave = Bounds { min: Point::ORIGIN, max: whole - Point::new(1, 1) };
    let risk =
        |at: Point| (i64::from(tile[at.wrap(size)]) + at.x / size.x + at.y / size.y - 1) % 9 + 1;
    let steps = |at: &Point| {
        at.neighbours().into_iter().filter(|&to| cave.contains(to)).map(|to| (to, risk(to)))
    };
    Ok(dijkstra(&Point::ORIGIN, steps, |&at| at == cave.max).ok_or("there is no path")?.1)
}

unusual_inputs!(
    15,
    [
        Unusual::new("1\n2\n3").gives(1, 5),
        Unusual::new("19111\n19191\n11191").gives(1, 10),
        Unusual::new("9".repeat(8000)).gives(1, 71991),
        Unusual::new("10\n11").refused(1, "from 1 to 9"),
    ]
);

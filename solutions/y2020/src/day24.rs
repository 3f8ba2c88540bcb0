//! Lobby Layout: each line leads to a hexagonal tile and flips it. Count the black tiles (part 1), and
//! again after 100 days of a game of life (part 2).
//!
//! Slant the rows of hexagons, and they fit a square grid. A tile's six neighbours are then the eight
//! around it, less two opposite corners:
//!
//! ```text
//!  nw ne          .  nw ne
//! w  *  e         w  *  e
//!  sw se          sw se .
//! ```
//!
//! Black spreads one tile a day, so a margin as wide as the days are many holds it all. Tiles too far
//! apart ever to meet get separate grids.

mod inputs;
mod plain;
mod show;

use aoc_core::prelude::*;
use aoc_core::{Hex, limit};
use rustc_hash::FxHashSet;

const MOST_TILE_DAYS: i64 = 2_000_000_000;
const MOST_DAYS: u32 = 500;

#[input]
fn black_tiles(text: &str) -> Result<Vec<Hex>> {
    let mut black = FxHashSet::default();
    for line in parse!(text, lines(word))? {
        let tile: Hex = Hex::pointy_top_steps(line)?.iter().sum();
        if !black.remove(&tile) {
            black.insert(tile);
        }
    }
    Ok(black.into_iter().collect())
}

#[day(24, part = 1, answer = 202)]
#[example(answer = 5)]
fn at_first(black: &[Hex]) -> usize {
    black.len()
}

/// Cuts the tiles apart at each empty band of over `gap` columns or rows.
fn islands(black: &[Hex], gap: i64) -> Vec<Vec<Point>> {
    let mut tiles = Vec::from_iter(black.iter().map(|tile| Point::new(tile.q, tile.r)));
    tiles.sort_unstable_by_key(|tile| tile.x);
    let mut islands = Vec::new();
    for strip in tiles.chunk_by_mut(|a, b| b.x - a.x <= gap) {
        strip.sort_unstable_by_key(|tile| tile.y);
        islands.extend(strip.chunk_by(|a, b| b.y - a.y <= gap).map(<[Point]>::to_vec));
    }
    islands
}

/// A black tile is `true`. The floor's outermost tiles must stay white.
fn next_day(floor: &Grid<bool>) -> Grid<bool> {
    let mut next = floor.clone();
    for (y, tiles) in next.rows_mut().enumerate().take(floor.height() - 1).skip(1) {
        // Rows that are seen to be as long as this one need no checks of their indices, so the
        // compiler can work on many tiles at once.
        let width = tiles.len();
        let above = &floor.row(y - 1)[..width];
        let row = &floor.row(y)[..width];
        let below = &floor.row(y + 1)[..width];
        for x in 1..width - 1 {
            let black = u8::from(above[x])
                + u8::from(above[x + 1])
                + u8::from(row[x - 1])
                + u8::from(row[x + 1])
                + u8::from(below[x - 1])
                + u8::from(below[x]);
            tiles[x] = (black == 2) | (black == 1) & row[x];
        }
    }
    next
}

fn floor_with(black: &[Point], bounds: Bounds) -> Grid<bool> {
    let mut floor = Grid::of_size(bounds.size(), false);
    for &tile in black {
        floor[tile - bounds.min] = true;
    }
    floor
}

#[day(24, part = 2, answer = 3654, with(days = 100))]
#[example(answer = 47, with(days = 10))]
fn after_days(black: &[Hex], days: u32) -> Result<usize> {
    limit(days, MOST_DAYS, "days")?;
    let margin = i64::from(days) + 1;
    let mut tile_days = 0;
    let mut count = 0;
    for island in islands(black, 2 * margin) {
        let Some(bounds) = Bounds::of(island.iter().copied()) else { continue };
        let bounds = bounds.grow(margin);
        tile_days += bounds.size().x * bounds.size().y * margin;
        limit(tile_days, MOST_TILE_DAYS, "tiles times days")?;
        let mut floor = floor_with(&island, bounds);
        for _ in 0..days {
            floor = next_day(&floor);
        }
        count += floor.count(true);
    }
    Ok(count)
}

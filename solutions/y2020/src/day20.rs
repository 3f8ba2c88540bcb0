//! Jurassic Jigsaw: turn and flip square tiles into a square in which touching edges match. Multiply
//! the corners' IDs (part 1). Then strip the tiles' borders, find the sea monsters, and count the `#`
//! that belong to none (part 2).
//!
//! Tiles are laid in reading order, each matching the one to its left and the one above, and a dead end
//! is taken back. In real inputs an edge fits only one other, so a wrong start soon fails, but edges
//! may also be alike or read the same both ways.
//!
//! Every tile is tried first in every orientation. So the search finds the picture eight times, once
//! each way round, and monsters need only be looked for upright. It also finds any other picture, and
//! pictures that give different answers are an error.
//!
//! A cell that two monsters share is taken off once.

mod inputs;
mod jigsaw;
mod show;

use aoc_common::the_only;
use aoc_core::prelude::*;
use aoc_core::{Names, limit};

const MONSTER: [&str; 3] = ["..................#.", "#....##....##....###", ".#..#..#..#..#..#..."];
const MOST_CELLS: usize = 30_000_000;

struct Tile {
    id: u64,
    cells: Grid<bool>,
}

#[input]
fn tiles(text: &str) -> Result<Vec<Tile>> {
    let listed =
        parse!(text, sections(("Tile {:[0-9]+}:", grid(one_of("#" => true, "." => false)))))?;
    Names::defined(listed.iter().map(|&(id, _)| id))?;
    let side = listed[0].1.width();
    ensure!(side > 2, "a tile needs cells inside its border");
    let mut tiles = Vec::new();
    for (id, cells) in listed {
        if cells.width() != side || cells.height() != side {
            return Err(Error::at(id, format!("this tile is not {side} by {side}")));
        }
        tiles.push(Tile { id: parse!(id, u64)?, cells });
    }
    ensure!(tiles.len().isqrt().pow(2) == tiles.len(), "{} tiles make no square", tiles.len());
    Ok(tiles)
}

#[day(20, part = 1, answer = 33030300424352)]
#[example(answer = 103298766854004)]
fn corner_product(tiles: &[Tile]) -> Result<u128> {
    let width = tiles.len().isqrt();
    ensure!(width > 1, "one tile is not four corners");
    let corners = [0, width - 1, tiles.len() - width, tiles.len() - 1];
    let product = |layout: &Vec<jigsaw::Piece>| -> u128 {
        corners.iter().map(|&corner| u128::from(tiles[layout[corner].tile].id)).product()
    };
    the_only(jigsaw::layouts(tiles)?.iter().map(product), "way to lay the tiles")
}

/// The tiles without their borders, joined.
fn image(tiles: &[Tile], layout: &[jigsaw::Piece]) -> Grid<bool> {
    let width = tiles.len().isqrt();
    let inner = tiles[0].cells.size() - Point::new(2, 2);
    let mut image = Grid::of_size(inner * width as i64, false);
    for (place, piece) in layout.iter().enumerate() {
        let corner = Point::new((place % width) as i64, (place / width) as i64) * inner.x;
        image.paste(corner, &piece.turn(&tiles[piece.tile].cells.crop(Point::new(1, 1), inner)));
    }
    image
}

/// The monster's cells, from the top left of its box.
fn monster() -> Vec<Point> {
    Grid::from_cells(MONSTER[0].len(), MONSTER.concat().into_bytes()).find_all(b'#').collect()
}

/// The cells of all upright monsters, each once.
fn monster_cells(image: &Grid<bool>) -> Vec<Point> {
    let monster = monster();
    let mut cells = Vec::new();
    for corner in image.points() {
        if monster.iter().all(|&cell| image.get(corner + cell) == Some(&true)) {
            cells.extend(monster.iter().map(|&cell| corner + cell));
        }
    }
    cells.sort_unstable();
    cells.dedup();
    cells
}

#[day(20, part = 2, answer = 1916)]
#[example(answer = 122)]
fn roughness(tiles: &[Tile]) -> Result<usize> {
    let layouts = jigsaw::layouts(tiles)?;
    limit(
        layouts.len() * tiles.len() * tiles[0].cells.cells().len(),
        MOST_CELLS,
        "cells to search",
    )?;
    let mut roughnesses = Vec::new();
    for layout in &layouts {
        let image = image(tiles, layout);
        let monsters = monster_cells(&image);
        if !monsters.is_empty() {
            roughnesses.push(image.count(true) - monsters.len());
        }
    }
    the_only(roughnesses, "picture with sea monsters")
}

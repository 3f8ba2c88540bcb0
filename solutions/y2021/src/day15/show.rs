//! The safest path through the first tile, and through the whole cave.

use aoc_core::Paths;

use super::*;

const RISK: Gradient = Gradient::between(Colour::hex(0x14142e), Colour::hex(0x4a6fb5));

#[show(15)]
fn first_tile(tile: &Grid<u8>) -> Picture {
    safest_path(tile)
}

#[show(15)]
fn whole_cave(tile: &Grid<u8>) -> Result<Picture> {
    Ok(safest_path(&cave(tile, 5)?))
}

fn safest_path(cave: &Grid<u8>) -> Picture {
    let steps = |&from: &Point| cave.neighbours(from).map(|to| (to, cave[to].into()));
    let paths = Paths::search([Point::ORIGIN], steps, |&at| at == cave.bounds().max);
    Picture::grid(cave, |&risk| RISK.at(f64::from(risk - 1) / 8.0))
        .key(RISK, "risk 1 to 9")
        .path(paths.path().unwrap_or_default(), Colour::YELLOW)
        .key(Colour::YELLOW, format!("total risk {}", paths.cost().unwrap_or_default()))
}

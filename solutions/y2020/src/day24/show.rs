//! The pattern as it spreads, day by day.

use super::*;

const DAYS: i64 = 100;

#[show(24)]
fn exhibit(black: &[Hex]) -> Result<impl Iterator<Item = Picture>> {
    let tiles = Vec::from_iter(black.iter().map(|tile| Point::new(tile.q, tile.r)));
    let bounds = Bounds::of(tiles.iter().copied()).ok_or("no tile is black")?.grow(DAYS + 1);
    limit(bounds.size().x * bounds.size().y * DAYS, MOST_TILE_DAYS, "tiles times days")?;
    let first = floor_with(&tiles, bounds);
    let floors = std::iter::successors(Some(first), |floor| Some(next_day(floor)));
    let floors = Vec::from_iter(floors.take(DAYS as usize + 1));
    let view = Bounds::of(floors.iter().flat_map(cells)).ok_or("no tile is black")?;
    Ok(floors.into_iter().enumerate().map(move |(day, floor)| {
        let caption = format!("Day {day}: {} black tiles", floor.count(true));
        Picture::new().points(cells(&floor), Colour::PURPLE).within(view).caption(caption)
    }))
}

/// A black tile is drawn as 2 by 2 cells, and each row lies half a tile to the right of the last.
fn cells(floor: &Grid<bool>) -> Vec<Point> {
    let corners = floor.find_all(true).map(|tile| Point::new(2 * tile.x + tile.y, 2 * tile.y));
    let square = [(0, 0), (1, 0), (0, 1), (1, 1)].map(Point::from);
    corners.flat_map(|corner| square.map(|cell| corner + cell)).collect()
}

//! The area that the droid has mapped.

use super::*;

#[show(15)]
fn oxygen(program: &[i64]) -> Result<Picture> {
    let map = explore(program)?;
    let spread = spread(&map)?;
    let walls = map.iter().filter(|&(_, &tile)| tile == Tile::Wall).map(|(&at, _)| at);
    let picture = Picture::new()
        .points(walls, Colour::BLACK)
        .points(spread.iter().map(|&(at, _)| at), Gradient::VIRIDIS)
        .mark(spread[0].0, Colour::WHITE)
        .mark(Point::ORIGIN, Colour::RED)
        .key(Gradient::VIRIDIS, "filled first to last")
        .key(Colour::WHITE, "oxygen system")
        .key(Colour::RED, "start");
    Ok(picture)
}

//! The loop, and the largest rectangle that its notch leaves room for.

use super::*;

#[show(9)]
fn floor(tiles: &[Point]) -> Result<Picture> {
    let (a, b) = best_corners(tiles)?;
    Ok(Picture::new()
        .polygon(tiles.iter().copied(), Colour::GREEN, 0.5)
        .polygon([a, Point::new(a.x, b.y), b, Point::new(b.x, a.y)], Colour::YELLOW, 0.8)
        .points(tiles.iter().copied(), Colour::RED)
        .mark(a, Colour::RED)
        .mark(b, Colour::RED)
        .caption(format!("From {a} to {b}: {} tiles", area(a, b)))
        .key(Colour::GREEN, "inside the loop")
        .key(Colour::YELLOW, "the largest rectangle"))
}

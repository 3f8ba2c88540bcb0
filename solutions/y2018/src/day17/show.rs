//! The water in the ground.

use super::*;

/// A real scan is many times as deep as it is wide, so this draws only its top.
#[show(17, with(rows = 240))]
fn water(ground: &Ground, rows: i64) -> Picture {
    let flowing = Colour::BLUE.mix(Colour::WHITE, 0.7);
    let size = Point::new(ground.squares.size().x, ground.squares.size().y.min(rows.max(1)));
    let colour = |square: &Square| match square {
        Square::Sand => Colour::BLACK,
        Square::Clay => Colour::ORANGE,
        Square::Flowing => flowing,
        Square::Still => Colour::BLUE,
    };
    Picture::grid(&ground.squares.crop(Point::ORIGIN, size), colour)
        .key(Colour::ORANGE, "clay")
        .key(flowing, "flowing")
        .key(Colour::BLUE, "at rest")
}

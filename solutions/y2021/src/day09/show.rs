//! The basins, with the three largest picked out.

use super::*;

#[show(9)]
fn cave(heights: &Grid<u8>) -> Picture {
    let shade =
        |colour: Colour, height: u8| colour.mix(Colour::BACKGROUND, f64::from(height) / 11.0);
    let mut colours = heights.map(|&height| match height {
        RIDGE => Colour::BACKGROUND,
        _ => shade(Colour::BLUE, height),
    });
    let largest = Vec::from_iter(basins(heights).into_iter().k_largest_by_key(3, Vec::len));
    for &at in largest.iter().flatten() {
        colours[at] = shade(Colour::ORANGE, heights[at]);
    }
    let sizes = largest.iter().map(Vec::len).join(", ");
    Picture::grid(&colours, |&colour| colour)
        .points(heights.points().filter(|&at| is_low(heights, at)), Colour::WHITE)
        .key(Colour::WHITE, "low points")
        .key(Colour::ORANGE, format!("the largest basins: {sizes}"))
}

//! The last seconds before the picture appears.

use super::*;

#[show(14, with(width = 101, height = 103))]
fn tree(robots: &[Robot], width: i64, height: i64) -> Result<impl Iterator<Item = Picture>> {
    let (room, last) = (Point::new(width, height), easter_egg(robots, width, height)?);
    // At these moments one axis is already in place.
    let laps = (1..=5).rev().flat_map(move |laps| [last - laps * height, last - laps * width]);
    Ok(laps.filter(|&second| second >= 0).chain([last]).map(move |second| {
        Picture::new()
            .points(places(robots, room, second), Colour::GREEN)
            .within(Bounds { min: Point::ORIGIN, max: room - Point::new(1, 1) })
            .caption(format!("After {second} seconds"))
    }))
}

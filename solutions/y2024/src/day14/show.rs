//! The last seconds before the picture appears.

use super::*;

const LAPS_SHOWN: i64 = 5;

#[show(14, with(width = 101, height = 103))]
fn tree(robots: &[Robot], width: i64, height: i64) -> Result<impl Iterator<Item = Picture>> {
    let room = Point::new(width, height);
    let last = easter_egg(robots, width, height)?;
    // A whole number of laps earlier, one axis is already in place.
    let mut seconds = Vec::new();
    for laps in (1..=LAPS_SHOWN).rev() {
        seconds.extend([last - laps * height, last - laps * width]);
    }
    seconds.retain(|&second| second >= 0);
    seconds.push(last);

    Ok(seconds.into_iter().map(move |second| {
        Picture::new()
            .points(places(robots, room, second), Colour::GREEN)
            .within(Bounds { min: Point::ORIGIN, max: room - Point::new(1, 1) })
            .caption(format!("After {second} seconds"))
    }))
}

//! The areas round the coordinates.

use super::*;

#[show(6)]
fn areas(coordinates: &[Point]) -> Result<Picture> {
    let places = flood(coordinates)?;
    let infinite = Vec::from_iter(places.border().map(|at| places[at].owner));
    let mut colours = Vec::new();
    for number in 0..coordinates.len() as u32 {
        let colour = Gradient::RAINBOW.at(f64::from(number) / coordinates.len() as f64);
        let is_infinite = infinite.contains(&Some(number));
        colours.push(if is_infinite { colour.mix(Colour::BLACK, 0.75) } else { colour });
    }
    let colour = |place: &Place| place.owner.map_or(Colour::BLACK, |owner| colours[owner as usize]);
    let centres = places.points().filter(|&at| places[at].distance == 0);
    Ok(Picture::grid(&places, colour)
        .points(centres, Colour::WHITE)
        .caption("The dark areas are infinite"))
}

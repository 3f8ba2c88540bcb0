//! What each sensor covers, and the one place that none does.

use super::*;

/// The cells on each side of the gap in the close-up.
const CLOSE: i64 = 18;
const BORDER: Colour = Colour::hex(0xc8cadb);

#[show(15, with(limit = 4000000))]
fn diamonds(sensors: &[Sensor], limit: i64) -> Result<Picture> {
    ensure!(limit >= 0, "the search area is empty, as its limit is negative");
    let corners = |sensor: &Sensor| Direction::ALL.map(|way| sensor.at + way * sensor.reach);
    let outline = |corners: [Point; 4]| corners.into_iter().cycle().take(5);
    let mut picture = Picture::new();
    for (sensor, colour) in coloured(sensors) {
        picture = picture.polygon(corners(sensor), colour, 0.3);
    }
    for (sensor, colour) in coloured(sensors) {
        let dot = Direction::ALL.map(|way| sensor.at + way * (limit / 100));
        picture = picture.path(outline(corners(sensor)), colour.mix(Colour::BACKGROUND, 0.25));
        picture = picture.polygon(dot, colour.mix(Colour::WHITE, 0.6), 1.0);
    }
    let area = [(0, 0), (limit, 0), (limit, limit), (0, limit)].map(|(x, y)| Point::new(x, y));
    picture = picture
        .path(outline(area), BORDER)
        .within(Bounds { min: area[0], max: area[2] }.grow(limit / 5))
        .key(BORDER, "search area");
    // A picture is most useful when the answer is missing.
    Ok(match only_gap(sensors, limit) {
        Ok(gap) => {
            picture.mark(gap, Colour::WHITE).key(Colour::WHITE, format!("the gap, at {gap}"))
        }
        Err(reason) => picture.caption(reason),
    })
}

#[show(15, with(limit = 4000000))]
fn gap(sensors: &[Sensor], limit: i64) -> Result<Picture> {
    let gap = only_gap(sensors, limit)?;
    let picture = Picture::from_fn(Bounds { min: gap, max: gap }.grow(CLOSE), |at| {
        let covering =
            coloured(sensors).filter(|(sensor, _)| sensor.at.taxicab(at) <= sensor.reach);
        covering.fold(Colour::BACKGROUND, |under, (_, colour)| under.mix(colour, 0.6))
    });
    Ok(picture.mark(gap, Colour::WHITE).caption(format!("The cells round the gap, at {gap}")))
}

/// Each hue is a golden angle on from the last, which keeps any few of them apart.
fn coloured(sensors: &[Sensor]) -> impl Iterator<Item = (&Sensor, Colour)> {
    sensors
        .iter()
        .zip(0..)
        .map(|(sensor, index)| (sensor, Gradient::RAINBOW.at(f64::from(index) * 0.382 % 1.0)))
}

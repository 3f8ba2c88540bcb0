//! The corner of the office, and how the search spreads through it until it finds the target.

use super::*;

#[show(13, with(x = 31, y = 39))]
fn search(office: &Office, x: i64, y: i64) -> Result<Picture> {
    let target = Point::new(x, y);
    let distance = steps_to_target(office, x, y)?;
    let searched = Vec::from_iter(office.explore().take_while(|&(_, steps)| steps <= distance));
    let places = || searched.iter().map(|&(place, _)| place);
    let view = Bounds::of(places()).ok_or("nothing was searched")?.grow(2);
    let near = searched.iter().filter(|&&(_, steps)| steps <= NEAR).map(|&(place, _)| place);
    Ok(Picture::from_fn(view, |at| if office.is_open(at) { Colour::BLACK } else { Colour::GREY })
        .points(places(), Gradient::WARM)
        .points(near, Colour::BLUE)
        .mark(START, Colour::WHITE)
        .mark(target, Colour::GREEN)
        .caption(format!("{distance} steps to {target}"))
        .key(Colour::BLUE, format!("within {NEAR} steps"))
        .key(Gradient::WARM, "farther")
        .key(Colour::GREEN, "target"))
}

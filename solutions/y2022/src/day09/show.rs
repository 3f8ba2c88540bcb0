//! Where the rope's tail has been.

use super::*;

#[show(9, with(knots = 10))]
fn trail(motions: &[Motion], knots: usize) -> Result<Picture> {
    let visits = tail_visits(motions, knots)?;
    // The path shows only where the cells are too small to see.
    Ok(Picture::new()
        .path(tail_trail(motions, knots)?, Gradient::WARM)
        .points(tail_trail(motions, knots)?, Gradient::WARM)
        .mark(Point::ORIGIN, Colour::WHITE)
        .caption(format!("The tail of {knots} knots visits {visits} positions"))
        .key(Colour::WHITE, "start")
        .key(Gradient::WARM, "first step to last"))
}

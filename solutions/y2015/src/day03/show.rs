//! Where Santa and the robot go in part 2.

use super::*;

#[show(3)]
fn routes(arrows: &[Direction]) -> Picture {
    Picture::new()
        .points(route(arrows, 0, 2), Colour::RED)
        .points(route(arrows, 1, 2), Colour::BLUE)
        .mark(Point::ORIGIN, Colour::YELLOW)
        .caption(format!("{} houses get a present", houses(arrows, 2)))
        .key(Colour::RED, "Santa alone")
        .key(Colour::BLUE, "the robot")
        .key(Colour::YELLOW, "start")
}

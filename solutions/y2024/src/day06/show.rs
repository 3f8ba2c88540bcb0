//! The guard's route, and the places on it where an obstacle traps her.

use super::*;

#[show(6)]
fn traps(lab: &Grid<u8>) -> Result<Picture> {
    let route = route(lab)?;
    let traps = super::traps(lab, &route)?;
    let colour = |&cell: &u8| if cell == OBSTACLE { Colour::WHITE } else { Colour::BLACK };
    Ok(Picture::grid(lab, colour)
        .points(route.iter().map(|pose| lab.point_of(pose.tile)), Colour::BLUE)
        .points(traps.iter().map(|&tile| lab.point_of(tile)), Colour::ORANGE)
        .mark(lab.point_of(route[0].tile), Colour::YELLOW)
        .key(Colour::YELLOW, "start")
        .key(Colour::BLUE, "route")
        .key(Colour::ORANGE, "an obstacle here traps her"))
}

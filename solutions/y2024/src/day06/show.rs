//! The guard's route, and the places on it where an obstacle traps her.

use super::*;

#[show(6)]
fn traps(lab: &Grid<u8>) -> Result<Picture> {
    let (route, stops) = (route(lab)?, stops(lab));
    let traps = route[1..].iter().filter(|&&entry| is_trap(lab, &stops, entry));
    let floor =
        Picture::grid(lab, |&tile| if tile == b'#' { Colour::WHITE } else { Colour::BLACK });
    Ok(floor
        .points(route.iter().map(|&(at, _)| lab.point_of(at)), Colour::BLUE)
        .points(traps.map(|&(at, _)| lab.point_of(at)), Colour::ORANGE)
        .mark(lab.point_of(route[0].0), Colour::YELLOW)
        .key(Colour::YELLOW, "start")
        .key(Colour::BLUE, "route")
        .key(Colour::ORANGE, "an obstacle here traps her"))
}

//! The order in which the forklifts eat their way in, and the clumps that they cannot open.

use super::*;

#[show(4)]
fn erosion(rolls: &Grid<u8>) -> Picture {
    let (at_once, removed) = remove_all(rolls);
    let left = rolls.count(1) - removed.len();
    Picture::grid(rolls, |&roll| if roll == 1 { Colour::WHITE } else { Colour::BACKGROUND })
        .points(removed.iter().map(|&cell| rolls.point_of(cell)), Gradient::VIRIDIS)
        .caption(format!("{at_once} rolls can go at once and {} in all", removed.len()))
        .key(Gradient::VIRIDIS, "removed, first to last")
        .key(Colour::WHITE, format!("the {left} that stay"))
}

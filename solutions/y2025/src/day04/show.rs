//! The order in which the forklifts eat their way in, and the clumps that they cannot open.

use super::*;

#[show(4)]
fn erosion(rolls: &Grid<u8>) -> Picture {
    let Removal { at_once, order } = remove_all(rolls);
    let left = rolls.count(ROLL) - order.len();
    Picture::grid(rolls, |&cell| if cell == ROLL { Colour::WHITE } else { Colour::BACKGROUND })
        .points(order.iter().map(|&cell| rolls.point_of(cell)), Gradient::VIRIDIS)
        .caption(format!("{at_once} rolls can go at once and {} in all", order.len()))
        .key(Gradient::VIRIDIS, "removed, first to last")
        .key(Colour::WHITE, format!("the {left} that stay"))
}

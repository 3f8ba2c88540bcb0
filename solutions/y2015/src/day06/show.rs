//! The lights at the end of part 2.

use super::*;

#[show(6)]
fn display(instructions: &[Instruction]) -> Picture {
    let mut lights = Grid::new(SIDE, SIDE, 0);
    for Instruction { action, columns, rows } in instructions {
        for y in rows.clone() {
            dim(*action, &mut lights.cells_mut()[y * SIDE..][columns.clone()]);
        }
    }
    Picture::heat(&lights, Gradient::INFERNO, |&light| f64::from(light))
        .caption(format!("A brightness of {} in all", brightness(instructions)))
        .key(Gradient::INFERNO, "darkest to brightest")
}

//! How far two and a half maps' worth of steps lead: a diamond, whose copies of the map come in few kinds.

use super::*;

#[show(21)]
fn diamond(Garden { is_plot, start }: &Garden) -> Result<Picture> {
    limit(is_plot.cells().len(), 400_000, "cells on a map to draw")?;
    let size = is_plot.size();
    let wide =
        Grid::from_fn(5 * is_plot.width(), 5 * is_plot.height(), |at| is_plot[at.wrap(size)]);
    let start = *start + size * 2;
    let steps = (5 * size.x.min(size.y) / 2) as u32;
    let distances = wide.distances([start], |_, to| wide[to]);
    let colours = Grid::from_fn(wide.width(), wide.height(), |at| {
        let colour = match distances[at] {
            None => Colour::BLACK,
            Some(far) if far <= steps => Gradient::VIRIDIS.at(f64::from(far) / f64::from(steps)),
            Some(_) => Colour::GREY.mix(Colour::BLACK, 0.4),
        };
        let is_odd_copy = (at.x / size.x + at.y / size.y) % 2 == 1;
        colour.mix(Colour::BLACK, if is_odd_copy { 0.25 } else { 0.0 })
    });
    Ok(Picture::grid(&colours, |&colour| colour)
        .mark(start, Colour::WHITE)
        .caption(format!("Within {steps} steps. Every other copy of the map is shaded"))
        .key(Gradient::VIRIDIS, "near to far"))
}

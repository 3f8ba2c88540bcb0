//! The pixels, as they are shuffled into letters.

use super::*;

#[show(8, with(width = 50, height = 6))]
fn screen(operations: &[Operation], width: usize, height: usize) -> Result<Vec<Picture>> {
    let draw = |screen: &Grid<bool>| {
        Picture::grid(screen, |&is_lit| if is_lit { Colour::GREEN } else { Colour::BLACK })
            .caption(format!("{} pixels are lit", screen.count(true)))
    };
    Picture::record(200, |recorder| {
        display(operations, width, height, |screen| recorder.step(|| draw(screen)))
    })
}

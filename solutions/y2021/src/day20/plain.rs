//! Trench Map: enhance a grid, one pixel at a time.

use aoc_core::limit;
use aoc_core::prelude::*;

use super::{DARK, LIT, Scan};

#[day(20, part = 1, variant = "plain", input = super, with(steps = 2))]
#[day(20, part = 2, variant = "plain", input = super, with(steps = 50))]
fn lit_pixels(Scan { algorithm, image }: &Scan, steps: usize) -> Result<usize> {
    limit(steps, 200, "steps")?;
    // Each step loses the outermost pixels, while the image grows toward them. This margin is so wide
    // that its corner shows the background to the end.
    let mut image = image.padded(2 * steps + 1, DARK);
    for _ in 0..steps {
        let enhanced = |corner| algorithm[square(&image, corner)];
        image = Grid::from_fn(image.width() - 2, image.height() - 2, enhanced);
    }
    ensure!(image[Point::ORIGIN] == DARK, "the background is lit");
    Ok(image.count(LIT))
}

/// The nine pixels from this top left corner, as a binary number.
fn square(image: &Grid<u8>, corner: Point) -> usize {
    let left = corner.x as usize;
    let top = corner.y as usize;
    let mut number = 0;
    for y in top..top + 3 {
        for &pixel in &image.row(y)[left..left + 3] {
            number = 2 * number + usize::from(pixel);
        }
    }
    number
}

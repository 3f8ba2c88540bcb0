//! Build the whole image.

use aoc_core::limit;
use aoc_core::prelude::*;

use super::{Rules, START, square};

#[day(21, part = 1, variant = "plain", input = super, with(steps = 5))]
#[day(21, part = 2, variant = "plain", input = super, with(steps = 18))]
fn pixels_on(rules: &Rules, steps: u32) -> Result<usize> {
    limit(steps, 20, "steps")?;
    // The outputs, by a number whose bits are a 1 and then the pattern's pixels.
    let mut outputs: Vec<Option<&[bool]>> = vec![None; 1 << 10];
    for (pattern, output) in rules {
        let number =
            pattern.cells().iter().fold(1, |number, &is_on| 2 * number + usize::from(is_on));
        outputs[number] = Some(output.cells());
    }

    let mut image = square(START)?.into_cells();
    for _ in 0..steps {
        image = enhance(&image, &outputs).ok_or("a rule is missing")?;
    }
    Ok(image.iter().filter(|&&is_on| is_on).count())
}

fn enhance(image: &[bool], outputs: &[Option<&[bool]>]) -> Option<Vec<bool>> {
    let width = image.len().isqrt();
    let side = if width.is_multiple_of(2) { 2 } else { 3 };
    let mut grown = Vec::new();
    for band in image.chunks(side * width) {
        let mut band_outputs = Vec::new();
        for left in (0..width).step_by(side) {
            let mut number = 1;
            for y in 0..side {
                for x in left..left + side {
                    number = 2 * number + usize::from(band[y * width + x]);
                }
            }
            band_outputs.push(outputs[number]?);
        }
        for y in 0..=side {
            for output in &band_outputs {
                grown.extend_from_slice(&output[y * (side + 1)..(y + 1) * (side + 1)]);
            }
        }
    }
    Some(grown)
}

//! Trench Map: enhance a grid, one pixel at a time.

use aoc_core::prelude::*;
use aoc_core::{Unusual, limit, scaled, unusual_inputs};
use itertools::iproduct;

use super::Scan;

/// The background flickers: it is lit after every odd step.
#[generator(20, seed = 1)]
fn scan(rng: &mut Rng, scale: f64) -> String {
    let middle = String::from_iter((0..510).map(|_| rng.pick(&['#', '.'])));
    let side = scaled(100, scale.sqrt(), 1);
    format!("#{middle}.\n\n{}\n", Grid::from_fn(side, side, |_| *rng.pick(b"#.")))
}

#[day(20, part = 1, variant = "plain", input = super, with(steps = 2))]
#[day(20, part = 2, variant = "plain", input = super, with(steps = 50))]
fn lit_pixels(Scan { algorithm, image }: &Scan, steps: usize) -> Result<usize> {
    limit(steps, 200, "steps")?;
    // The margin is so wide that its corner shows the background to the end.
    let mut image = image.padded(2 * steps + 1, 0);
    for _ in 0..steps {
        image = Grid::from_fn(image.width() - 2, image.height() - 2, |corner| {
            let square = iproduct!(0..3, 0..3).map(|(y, x)| image[corner + Point::new(x, y)]);
            algorithm[square.fold(0, |number, pixel| 2 * number + usize::from(pixel))]
        });
    }
    ensure!(image[Point::ORIGIN] == 0, "the background is lit");
    Ok(image.find_all(1).count())
}

unusual_inputs!(
    20,
    [
        Unusual::new(format!(".{}\n\n#", "#".repeat(511))).gives(1, 25).gives(2, 101 * 101),
        Unusual::new("#".repeat(512) + "\n\n.").refused(1, "infinitely many"),
        Unusual::new("#.#\n\n.").refused(1, "not 512"),
    ]
);

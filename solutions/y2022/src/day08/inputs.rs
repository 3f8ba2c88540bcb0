//! Random inputs for this day, and unusual ones with what must come of them.

use aoc_core::prelude::*;
use aoc_core::{Unusual, scaled, unusual_inputs};

#[generator(8, seed = 1)]
fn forest(rng: &mut Rng, scale: f64) -> String {
    // The trees grow taller toward the middle.
    let side = scaled(99 * 99, scale, 9).isqrt();
    let middle = Point::new(side as i64 / 2, side as i64 / 2);
    let heights = Grid::from_fn(side, side, |tree| {
        let ring = (7 * tree.squared_distance(middle) / middle.x.pow(2)).isqrt();
        let tallest = (9 - 2 * ring).max(2) as u8;
        rng.range(tallest.saturating_sub(4)..=tallest)
    });
    format!("{heights}\n")
}

unusual_inputs!(8, [Unusual::new("123\n45").refused(1, ":2:"),]);

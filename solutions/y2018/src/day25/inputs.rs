//! Random points, about as dense as real ones.

use aoc_core::prelude::*;
use aoc_core::{Unusual, scaled, unusual_inputs};
use itertools::Itertools;

#[generator(25, seed = 1)]
fn points(rng: &mut Rng, scale: f64) -> String {
    let reach = scaled(8, scale.powf(0.25), 2) as i64;
    let line = || {
        let [x, y, z, w] = [(); 4].map(|()| rng.range(-reach..=reach));
        format!("{x},{y},{z},{w}\n")
    };
    // As in real lists, no point comes twice.
    std::iter::repeat_with(line).unique().take(scaled(1300, scale, 5)).collect()
}

unusual_inputs!(
    25,
    [
        // The last point joins two constellations.
        Unusual::new("0,0,0,0\n0,0,0,6\n0,0,0,3").gives(1, 1),
        Unusual::new("1,1,1,1\n1,1,1,1\n0,0,0,0").gives(1, 2),
        Unusual::new("1,2,3").refused(1, "expected"),
    ]
);

//! A rocky mouth, and a target far down and a little to the right.

use aoc_core::prelude::*;
use aoc_core::{Unusual, scaled, unusual_inputs};

#[generator(22, seed = 1)]
fn scan(rng: &mut Rng, scale: f64) -> String {
    let depth = 3 * rng.range(1000..4000);
    let stretch = scale.sqrt().min(4.0);
    let x = rng.range(scaled(5, stretch, 1)..=scaled(15, stretch, 6));
    let y = rng.range(scaled(700, scale.min(stretch), 1)..=scaled(800, scale.min(stretch), 12));
    format!("depth: {depth}\ntarget: {x},{y}\n")
}

unusual_inputs!(
    22,
    [
        Unusual::new("depth: 3003\ntarget: 0,0").gives(1, 0).gives(2, 0),
        Unusual::new("depth: 100915\ntarget: 23,31").gives(1, 754).gives(2, 68),
        // The best way strays far to the right.
        Unusual::new("depth: 19443\ntarget: 2,887").gives(1, 2742).gives(2, 1216).slow(),
        Unusual::new("depth: 4\ntarget: 0,0").gives(1, 1).refused(2, "wet"),
        Unusual::new("depth: 3\ntarget: 90000,90000").refused(1, "limit"),
    ]
);

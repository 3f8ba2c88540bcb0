//! Chiton: tiles in which the lowest and the highest risk are the commonest.

use aoc_core::prelude::*;
use aoc_core::{Unusual, scaled, unusual_inputs};

#[generator(15, seed = 1)]
fn tile(rng: &mut Rng, scale: f64) -> String {
    let side = scaled(100, scale.sqrt(), 2);
    format!("{}\n", Grid::from_fn(side, side, |_| *rng.pick(b"11112233456788999999")))
}

unusual_inputs!(
    15,
    [
        Unusual::new("1\n2\n3").gives(1, 5),
        Unusual::new("19111\n19191\n11191").gives(1, 10),
        Unusual::new("9".repeat(8000)).gives(1, 71991),
        Unusual::new("10\n11").refused(1, "from 1 to 9"),
    ]
);

//! Trench Map: scans whose background flickers. It is lit after every odd step.

use aoc_core::prelude::*;
use aoc_core::{Unusual, scaled, unusual_inputs};

use super::SQUARES;

#[generator(20, seed = 1)]
fn scan(rng: &mut Rng, scale: f64) -> String {
    let middle = String::from_iter((0..SQUARES - 2).map(|_| rng.pick(&['#', '.'])));
    let side = scaled(100, scale.sqrt(), 1);
    format!("#{middle}.\n\n{}\n", Grid::from_fn(side, side, |_| *rng.pick(b"#.")))
}

unusual_inputs!(
    20,
    [
        Unusual::new(format!(".{}\n\n#", "#".repeat(511))).gives(1, 25).gives(2, 101 * 101),
        Unusual::new("#".repeat(512) + "\n\n.").refused(1, "infinitely many"),
        Unusual::new("#.#\n\n.").refused(1, "not 512"),
    ]
);

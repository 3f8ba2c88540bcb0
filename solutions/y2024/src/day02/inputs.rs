//! Reports that are safe, or nearly so.

use aoc_core::{Unusual, prelude::*, scaled, unusual_inputs};
use itertools::Itertools;

#[generator(2, seed = 1)]
fn reports(rng: &mut Rng, scale: f64) -> String {
    (0..scaled(1000, scale, 1)).map(|_| report(rng)).collect()
}

/// A steady rise or fall, with now and then a bad step or a stray level.
fn report(rng: &mut Rng) -> String {
    let mut level: i32 = rng.range(42..=58);
    let sign = *rng.pick(&[-1, 1]);
    let mut levels = Vec::new();
    for _ in 0..rng.range(5..=8) {
        let step = if rng.chance(0.15) { rng.range(-3..=5) } else { rng.range(1..=3) };
        level += sign * step;
        levels.push(if rng.chance(0.05) { rng.range(1..100) } else { level });
    }
    levels.iter().join(" ") + "\n"
}

unusual_inputs!(
    2,
    [
        Unusual::new("4\n4 4\n4 4 4").gives(1, 1).gives(2, 2),
        Unusual::new("20 18 19 20 21\n20 22 19 18 17\n20 21 22 23 9").gives(1, 0).gives(2, 3),
    ]
);

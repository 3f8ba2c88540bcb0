//! Sonar Sweep: add up every window.

use aoc_core::prelude::*;
use aoc_core::{Unusual, scaled, unusual_inputs};
use itertools::Itertools;

#[generator(1, seed = 1)]
fn sea_floor(rng: &mut Rng, scale: f64) -> String {
    let mut depth: i64 = rng.range(80..=200);
    let measure = |_| {
        let step = if rng.chance(0.2) { rng.range(-20..=35) } else { rng.range(-2..=8) };
        depth = (depth + step).max(1);
        format!("{depth}\n")
    };
    (0..scaled(2000, scale, 4)).map(measure).collect()
}

#[day(1, part = 1, variant = "plain", input = super, with(window = 1))]
#[day(1, part = 2, variant = "plain", input = super, with(window = 3))]
fn increases(depths: &[u64], window: usize) -> usize {
    let windows = (window..=depths.len()).map(|end| &depths[end - window..end]);
    let sums = windows.map(|depths| depths.iter().sum::<u64>());
    sums.tuple_windows().filter(|(first, second)| first < second).count()
}

unusual_inputs!(
    1,
    [
        Unusual::new("7").gives(1, 0).gives(2, 0),
        Unusual::new("9\n10\n10\n11").gives(1, 2).gives(2, 1),
    ]
);

//! Red-Nosed Reports: drop each level in turn.

use aoc_core::prelude::*;
use aoc_core::{Unusual, scaled, unusual_inputs};
use itertools::Itertools;

#[generator(2, seed = 1)]
fn reports(rng: &mut Rng, scale: f64) -> String {
    let report = |_| {
        let (mut level, sign): (i32, _) = (rng.range(42..=58), *rng.pick(&[-1, 1]));
        let mut levels = Vec::new();
        for _ in 0..rng.range(5..=8) {
            level += sign * if rng.chance(0.15) { rng.range(-3..=5) } else { rng.range(1..=3) };
            levels.push(if rng.chance(0.05) { rng.range(1..100) } else { level });
        }
        levels.iter().join(" ") + "\n"
    };
    (0..scaled(1000, scale, 1)).map(report).collect()
}

#[day(2, variant = "plain", input = super)]
fn safe_reports(reports: &[Vec<u64>]) -> (usize, usize) {
    let can_be_safe = |levels: &&Vec<u64>| {
        (0..levels.len()).any(|index| is_safe(&[&levels[..index], &levels[index + 1..]].concat()))
    };
    let safe = reports.iter().filter(|levels| is_safe(levels));
    (safe.count(), reports.iter().filter(can_be_safe).count())
}

fn is_safe(levels: &[u64]) -> bool {
    let is_gentle = levels.windows(2).all(|pair| (1..=3).contains(&pair[0].abs_diff(pair[1])));
    is_gentle && (levels.is_sorted() || levels.iter().rev().is_sorted())
}

unusual_inputs!(
    2,
    [
        Unusual::new("4\n4 4\n4 4 4").gives(1, 1).gives(2, 2),
        Unusual::new("20 18 19 20 21\n20 22 19 18 17\n20 21 22 23 9").gives(1, 0).gives(2, 3),
    ]
);

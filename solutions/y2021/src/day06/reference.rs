//! Lanternfish: each fish's family, by recursion.

use aoc_core::Memo;
use aoc_core::prelude::*;
use aoc_core::{Unusual, limit, scaled, unusual_inputs};
use itertools::Itertools;

#[generator(6, seed = 1)]
fn school(rng: &mut Rng, scale: f64) -> String {
    (0..scaled(300, scale, 2)).map(|_| rng.range(1..=5)).join(",") + "\n"
}

#[day(6, part = 1, variant = "plain", input = super, with(days = 80))]
#[day(6, part = 2, variant = "plain", input = super, with(days = 256))]
fn population(timers: &[usize], days: usize) -> Result<u64> {
    limit(days, 1000, "days")?;
    let mut memo = Memo::new();
    Ok(timers.iter().map(|&timer| family(timer, days, &mut memo)).sum())
}

fn family(timer: usize, days: usize, memo: &mut Memo<(usize, usize), u64>) -> u64 {
    let Some(left) = days.checked_sub(timer + 1) else { return 1 };
    memo.get_or((timer, days), |memo| family(6, left, memo) + family(8, left, memo))
}

unusual_inputs!(
    6,
    [Unusual::new("0,8").with("days", 9).gives(1, 5), Unusual::new("3,9").refused(1, "at most 8"),]
);

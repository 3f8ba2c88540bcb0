//! Lanternfish: each fish's family, by recursion.

use aoc_core::prelude::*;
use aoc_core::{Memo, limit};

#[day(6, part = 1, variant = "plain", input = super, with(days = 80))]
#[day(6, part = 2, variant = "plain", input = super, with(days = 256))]
fn population(timers: &[usize], days: usize) -> Result<u64> {
    limit(days, 1000, "days")?;
    let mut memo = Memo::new();
    Ok(timers.iter().map(|&timer| family(timer, days, &mut memo)).sum())
}

/// One fish and all its descendants, after these days.
fn family(timer: usize, days: usize, memo: &mut Memo<(usize, usize), u64>) -> u64 {
    if days <= timer {
        return 1;
    }
    let after_birth = days - timer - 1;
    memo.get_or((timer, days), |memo| family(6, after_birth, memo) + family(8, after_birth, memo))
}

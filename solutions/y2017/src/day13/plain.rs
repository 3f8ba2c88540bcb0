//! Try every delay.

use aoc_core::prelude::*;

use super::Scanner;

const LONGEST_DELAY: u64 = 50_000_000;

#[day(13, part = 2, variant = "plain", input = super)]
fn shortest_delay(scanners: &[Scanner]) -> Result<u64> {
    let is_at_top = |range: u64, time: u64| range == 1 || time.is_multiple_of(2 * range - 2);
    let passes = |delay: &u64| !scanners.iter().any(|it| is_at_top(it.range, delay + it.depth));
    let message = format!("no delay passes within the limit of {LONGEST_DELAY}");
    (0..LONGEST_DELAY).find(passes).ok_or_else(|| Error::over_limit(message))
}

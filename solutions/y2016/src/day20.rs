//! Firewall Rules: ranges of addresses are blocked. Find the lowest address that is allowed
//! (part 1), and count all that are (part 2).
//!
//! `Intervals` merges the ranges that overlap or touch, and the allowed addresses are its gaps.

mod inputs;

use aoc_core::prelude::*;

#[input]
fn blocked(text: &str) -> Result<Intervals> {
    parse!(text, lines("{low:digits as i64}-{high:digits}" => {
        ensure!(low <= high, "this range runs backwards");
        low..=high
    }) as _)
}

fn allowed(blocked: &Intervals, highest: i64) -> Result<Intervals> {
    if let Some(last) = blocked.last() {
        ensure!(last <= highest, "{last} is blocked, but the highest address is {highest}");
    }
    Ok(blocked.gaps(0..=highest))
}

#[day(20, part = 1, answer = 11535944, with(highest = 4_294_967_295))]
#[example(answer = 15, with(highest = 60))]
fn lowest_allowed(blocked: &Intervals, highest: i64) -> Result<i64> {
    Ok(allowed(blocked, highest)?.first().ok_or("every address is blocked")?)
}

#[day(20, part = 2, answer = 129, with(highest = 4_294_967_295))]
#[example(answer = 9, with(highest = 60))]
fn count_allowed(blocked: &Intervals, highest: i64) -> Result<u64> {
    Ok(allowed(blocked, highest)?.len())
}

//! Make one value at a time.

use aoc_core::limit;
use aoc_core::prelude::*;

const MODULUS: u64 = 2_147_483_647;

#[day(15, part = 1, variant = "plain", input = super, with(pairs = 40_000_000, a_picks = 1, b_picks = 1))]
#[day(15, part = 2, variant = "plain", input = super, with(pairs = 5_000_000, a_picks = 4, b_picks = 8))]
fn matches(starts: &(u64, u64), pairs: usize, a_picks: u64, b_picks: u64) -> Result<usize> {
    limit(pairs, 40_000_000, "pairs")?;
    let mut a = starts.0 % MODULUS;
    let mut b = starts.1 % MODULUS;
    let mut matches = 0;
    for _ in 0..pairs {
        a = next(a, 16807, a_picks);
        b = next(b, 48271, b_picks);
        if a & 0xffff == b & 0xffff {
            matches += 1;
        }
    }
    Ok(matches)
}

fn next(mut value: u64, factor: u64, picks: u64) -> u64 {
    loop {
        value = value * factor % MODULUS;
        if value.is_multiple_of(picks) {
            return value;
        }
    }
}

//! Ranges of IDs.

use aoc_core::prelude::*;
use aoc_core::{Unusual, scaled, unusual_inputs};
use itertools::Itertools;

#[generator(2, seed = 1)]
fn ranges(rng: &mut Rng, scale: f64) -> String {
    let count = scaled(35, scale, 1);
    let longest_reach = 3000 * count.min(35) as u64;
    let mut ranges: Vec<(u64, u64)> = Vec::new();
    while ranges.len() < count {
        let middle = telling_id(rng);
        let reach = longest_reach.min(middle / 3);
        let first = middle - rng.range(0..=reach);
        let last = middle + rng.range(0..=reach);
        if ranges.iter().all(|&(from, to)| to < first || last < from) {
            ranges.push((first, last));
        }
    }
    ranges.iter().map(|(first, last)| format!("{first}-{last}")).join(",") + "\n"
}

/// A repeated block, or the place where IDs gain a digit.
fn telling_id(rng: &mut Rng) -> u64 {
    let length: u32 = rng.range(1..=10);
    let widths = (1..=length).filter(|width| length.is_multiple_of(*width)).collect_vec();
    let width = *rng.pick(&widths);
    let shift = 10_u64.pow(width);
    let block = rng.range(shift / 10..shift);
    let repeated = (0..length / width).fold(0, |id, _| id * shift + block);
    if rng.chance(0.1) { 10_u64.pow(length - 1) } else { repeated }
}

unusual_inputs!(
    2,
    [
        Unusual::new("1-9").gives(1, 0).gives(2, 0),
        Unusual::new("777777-777777").gives(1, 777_777).gives(2, 777_777),
        Unusual::new("11111111111111111111-11111111111111111112").gives(2, "11111111111111111111"),
        Unusual::new("30-40,\n35-50").gives(1, 77),
        Unusual::new("30-50,40-60").refused(1, "shares an invalid ID"),
        Unusual::new("9-3").refused(1, "upward"),
    ]
);

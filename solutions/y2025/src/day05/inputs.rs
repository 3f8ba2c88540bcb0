//! Ranges of fresh IDs, and a stock.

use aoc_core::prelude::*;
use aoc_core::{Unusual, scaled, unusual_inputs};
use itertools::Itertools;

#[generator(5, seed = 1)]
fn database(rng: &mut Rng, scale: f64) -> String {
    let count = scaled(180, scale, 2);
    // A small database has short IDs. From 26 ranges on, they have 15 digits, as real ones do.
    let top = 56 * 10_u64.pow(count.min(26) as u32 / 2);
    let longest = 2 * top / count as u64;

    let mut ranges: Vec<[u64; 2]> = Vec::new();
    for _ in 0..count {
        // Many ranges start on an end of another, or next to one.
        let first = if !ranges.is_empty() && rng.chance(0.4) {
            *rng.pick(ranges.as_flattened()) + rng.range(0..=1_u64)
        } else {
            rng.range(1..top)
        };
        let length = if rng.chance(0.1) { 0 } else { rng.range(0..=longest) };
        ranges.push([first, first + length]);
    }
    rng.shuffle(&mut ranges);

    let ends = ranges.as_flattened();
    let id = || if rng.chance(0.1) { *rng.pick(ends) } else { rng.range(1..top) };
    // As in real databases, no ID is in stock twice.
    let stock = std::iter::repeat_with(id).unique().take(scaled(1000, scale, 1)).join("\n");
    let ranges = ranges.iter().map(|[first, last]| format!("{first}-{last}")).join("\n");
    format!("{ranges}\n\n{stock}\n")
}

unusual_inputs!(
    5,
    [
        Unusual::new("1-9\n4-5\n\n7").gives(1, 1).gives(2, 9),
        Unusual::new("4-4\n5-5\n\n3\n4\n5\n6").gives(1, 2).gives(2, 2),
        Unusual::new("0-9223372036854775807\n\n0").gives(2, 1_u64 << 63),
        Unusual::new("9-3\n\n5").refused(1, "backwards"),
    ]
);

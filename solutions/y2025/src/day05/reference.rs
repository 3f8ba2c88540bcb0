//! Cafeteria: try every range for each ID, and for each stretch between two ends of ranges.

use aoc_core::prelude::*;
use aoc_core::{Unusual, scaled, unusual_inputs};
use itertools::Itertools;

#[generator(5, seed = 1)]
fn database(rng: &mut Rng, scale: f64) -> String {
    let count = scaled(180, scale, 2);
    let top = 56 * 10_u64.pow(count.min(26) as u32 / 2 - 1) * 10;
    let mut ranges: Vec<[u64; 2]> = Vec::new();
    for _ in 0..count {
        // Many ranges start on an end of another, or next to one.
        let first = match !ranges.is_empty() && rng.chance(0.4) {
            true => *rng.pick(ranges.as_flattened()) + rng.range(0..=1_u64),
            false => rng.range(1..top),
        };
        let length = if rng.chance(0.1) { 0 } else { rng.range(0..=2 * top / count as u64) };
        ranges.push([first, first + length]);
    }
    rng.shuffle(&mut ranges);
    let id = |_| if rng.chance(0.1) { *rng.pick(ranges.as_flattened()) } else { rng.range(1..top) };
    let ids = (0..scaled(1000, scale, 1)).map(id).join("\n");
    let ranges = ranges.iter().map(|[first, last]| format!("{first}-{last}")).join("\n");
    format!("{ranges}\n\n{ids}\n")
}

#[day(5, variant = "plain")]
fn fresh(text: &str) -> Result<(usize, i128)> {
    let (ranges, ids) = parse!(text, (lines("{:i128}-{:i128}"), lines(i128)))?;
    let is_fresh = |id: i128| ranges.iter().any(|&(first, last)| first <= id && id <= last);
    let ends = ranges.iter().flat_map(|&(first, last)| [first, last + 1]).sorted();
    let stretches = ends.tuple_windows().filter(|&(from, _)| is_fresh(from));
    let in_stock = ids.into_iter().filter(|&id| is_fresh(id)).count();
    Ok((in_stock, stretches.map(|(from, to)| to - from).sum()))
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

//! Lists of location IDs.

use aoc_core::{Unusual, prelude::*, scaled, unusual_inputs};
use itertools::Itertools;

/// As in real lists, the left one has no ID twice, and about half of the right one repeats a few of those.
#[generator(1, seed = 1)]
fn lists(rng: &mut Rng, scale: f64) -> String {
    // There are only 90,000 IDs.
    let count = scaled(1000, scale, 1).min(80_000);
    let left = std::iter::repeat_with(|| random_id(rng)).unique().take(count).collect_vec();
    let favourites = &left[..left.len() / 25 + 1];
    let mut text = String::new();
    for id in &left {
        let right = if rng.chance(0.5) { *rng.pick(favourites) } else { random_id(rng) };
        text += &format!("{id}   {right}\n");
    }
    text
}

fn random_id(rng: &mut Rng) -> u32 {
    rng.range(10_000..100_000)
}

unusual_inputs!(
    1,
    [
        Unusual::new("7   7\n7   7\n0   9").gives(1, 9).gives(2, 28),
        Unusual::new("5000000000   1\n2   5000000000").gives(1, 1).gives(2, 5_000_000_000_u64),
        Unusual::new("1   2\n3").refused(1, "expected"),
    ]
);

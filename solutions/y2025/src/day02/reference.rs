//! Gift Shop: look at the digits of every ID.

use aoc_core::prelude::*;
use aoc_core::{Unusual, limit, scaled, unusual_inputs};
use itertools::Itertools;

#[generator(2, seed = 1)]
fn ranges(rng: &mut Rng, scale: f64) -> String {
    let count = scaled(35, scale, 1);
    let mut ranges: Vec<(u64, u64)> = Vec::new();
    while ranges.len() < count {
        // A range lies near a repeated block, or near the place where IDs gain a digit.
        let length: u32 = rng.range(1..=10);
        let widths = (1..=length).filter(|width| length.is_multiple_of(*width)).collect_vec();
        let width = *rng.pick(&widths);
        let block = rng.range(10_u64.pow(width - 1)..10_u64.pow(width));
        let repeated = (0..length / width).fold(0, |id, _| id * 10_u64.pow(width) + block);
        let near = if rng.chance(0.1) { 10_u64.pow(length - 1) } else { repeated };
        let reach = (near / 3).min(3000 * count.min(35) as u64);
        let range = (near - rng.range(0..=reach), near + rng.range(0..=reach));
        if ranges.iter().all(|other| other.1 < range.0 || range.1 < other.0) {
            ranges.push(range);
        }
    }
    ranges.iter().map(|(first, last)| format!("{first}-{last}")).join(",") + "\n"
}

#[day(2, variant = "plain", input = super)]
fn invalid_ids(ranges: &[(u64, u64)]) -> Result<(u128, u128)> {
    limit(ranges.iter().map(|(first, last)| last - first).sum::<u64>(), 100_000_000, "IDs")?;
    let (mut twice, mut again) = (0, 0);
    for id in ranges.iter().flat_map(|&(first, last)| first..=last) {
        let digits = id.to_string().into_bytes();
        let (front, back) = digits.split_at(digits.len() / 2);
        if front == back {
            twice += u128::from(id);
        }
        if (1..=front.len()).any(|width| digits.chunks(width).all_equal()) {
            again += u128::from(id);
        }
    }
    Ok((twice, again))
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

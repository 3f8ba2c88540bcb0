//! Look at the digits of every ID.

use aoc_core::limit;
use aoc_core::prelude::*;
use itertools::Itertools;

#[day(2, variant = "plain", input = super)]
fn invalid_ids(ranges: &[(u64, u64)]) -> Result<(u128, u128)> {
    let id_count: u64 = ranges.iter().map(|(first, last)| last - first).sum();
    limit(id_count, 20_000_000, "IDs")?;

    let mut written_twice = 0;
    let mut written_again = 0;
    for id in ranges.iter().flat_map(|&(first, last)| first..=last) {
        let digits = id.to_string().into_bytes();
        let (front, back) = digits.split_at(digits.len() / 2);
        if front == back {
            written_twice += u128::from(id);
        }
        if (1..=front.len()).any(|width| digits.chunks(width).all_equal()) {
            written_again += u128::from(id);
        }
    }
    Ok((written_twice, written_again))
}

//! Report Repair: multiply the two entries (part 1) or the three (part 2) that add up to 2020.
//!
//! In a sorted list, pairs with a given sum are found from both ends at once. If the two ends add up
//! to too little, the low one is too small for any partner; if to too much, the high one is too
//! large. For three entries, fix the least and look for a pair among those after it.
//!
//! An entry is used once, but two entries may be equal.

mod inputs;
mod plain;

use std::cmp::Ordering;

use aoc_common::the_only;
use aoc_core::limit;
use aoc_core::prelude::*;

const YEAR: i64 = 2020;
const MOST_ENTRIES: usize = 20_000;

#[input]
fn sorted_entries(text: &str) -> Result<Vec<i64>> {
    let mut entries = parse!(text, lines(i64))?;
    entries.sort_unstable();
    Ok(entries)
}

/// The product of each pair that adds up to `sum`.
fn pair_products(mut sorted: &[i64], sum: i64) -> Vec<i64> {
    let mut products = Vec::new();
    while let [low, .., high] = *sorted {
        sorted = match (low + high).cmp(&sum) {
            Ordering::Less => &sorted[1..],
            Ordering::Greater => &sorted[..sorted.len() - 1],
            Ordering::Equal => {
                products.push(low * high);
                &sorted[1..]
            }
        };
    }
    products
}

#[day(1, part = 1, answer = 802011)]
#[example(answer = 88875)]
fn two_entries(sorted: &[i64]) -> Result<i64> {
    the_only(pair_products(sorted, YEAR), "pair that adds up to 2020")
}

#[day(1, part = 2, answer = 195501006)]
#[example(answer = 221400000)]
fn three_entries(sorted: &[i64]) -> Result<i64> {
    limit(sorted.len(), MOST_ENTRIES, "entries")?;
    let products = sorted.iter().enumerate().flat_map(|(place, &least)| {
        let pairs = pair_products(&sorted[place + 1..], YEAR - least);
        pairs.into_iter().map(move |product| least * product)
    });
    the_only(products, "triple that adds up to 2020")
}

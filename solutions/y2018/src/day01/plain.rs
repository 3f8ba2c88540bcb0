//! Go round the list until a frequency comes back.

use std::collections::HashSet;

use aoc_core::{limit, prelude::*};

#[day(1, part = 2, variant = "plain", input = super)]
fn first_repeat(changes: &[i64]) -> Result<i64> {
    let mut seen = HashSet::new();
    let mut frequency = 0;
    while seen.insert(frequency) {
        limit(seen.len(), 5_000_000, "frequencies")?;
        frequency += changes[(seen.len() - 1) % changes.len()];
    }
    Ok(frequency)
}

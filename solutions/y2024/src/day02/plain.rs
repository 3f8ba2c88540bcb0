//! Drop each level in turn, and test what is left.

use aoc_core::prelude::*;

#[day(2, variant = "plain", input = super)]
fn safe_reports(reports: &[Vec<u64>]) -> (usize, usize) {
    let safe = reports.iter().filter(|levels| is_safe(levels));
    let dampened = reports.iter().filter(|levels| can_be_made_safe(levels));
    (safe.count(), dampened.count())
}

fn is_safe(levels: &[u64]) -> bool {
    let is_gentle = levels.windows(2).all(|pair| (1..=3).contains(&pair[0].abs_diff(pair[1])));
    is_gentle && (levels.is_sorted() || levels.iter().rev().is_sorted())
}

/// This holds for a safe report too, which stays safe without its first level.
fn can_be_made_safe(levels: &[u64]) -> bool {
    (0..levels.len()).any(|dropped| {
        let mut rest = levels.to_vec();
        rest.remove(dropped);
        is_safe(&rest)
    })
}

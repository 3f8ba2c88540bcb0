//! Swap two pages that break a rule, until none do.

use std::collections::HashSet;

use aoc_core::prelude::*;
use itertools::Itertools;

#[day(5, variant = "plain")]
fn middles(text: &str) -> Result<(u64, u64)> {
    let (rules, updates) = parse!(text, (lines("{:u64}|{:u64}"), lines("{:u64,...}")))?;
    let rules: HashSet<_> = rules.into_iter().collect();
    let mut correct = 0;
    let mut corrected = 0;
    for mut update in updates {
        let mut swaps = 0;
        while let Some([a, b]) = wrong_pair(&update, &rules) {
            update.swap(a, b);
            swaps += 1;
            ensure!(swaps <= update.len().pow(2), "the rules contradict each other");
        }
        let middle = update[update.len() / 2];
        if swaps == 0 {
            correct += middle;
        } else {
            corrected += middle;
        }
    }
    Ok((correct, corrected))
}

/// The places of two pages that a rule wants the other way round.
fn wrong_pair(update: &[u64], rules: &HashSet<(u64, u64)>) -> Option<[usize; 2]> {
    let mut pairs = (0..update.len()).array_combinations();
    pairs.find(|&[earlier, later]| rules.contains(&(update[later], update[earlier])))
}

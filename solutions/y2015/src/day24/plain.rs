//! Look at every set of packages.

use aoc_core::set_bits;

use super::*;

#[day(24, part = 1, variant = "plain", with(groups = 3))]
#[day(24, part = 2, variant = "plain", with(groups = 4))]
fn every_set(weights: &[u64], groups: u64) -> Result<u128> {
    limit(weights.len(), 20, "packages")?;
    let all: usize = (1 << weights.len()) - 1;
    let members = |set: usize| set_bits(set as u64);
    let weight = |set: usize| members(set).map(|package| weights[package]).sum::<u64>();
    ensure!(weight(all).is_multiple_of(groups), "the weight cannot be shared evenly");
    let share = weight(all) / groups;

    // Whether a set can be loaded in some order, filling one group exactly before starting the next.
    let mut can_load = vec![true; all + 1];
    for set in 1..=all {
        let in_last_group = (weight(set) - 1) % share + 1;
        can_load[set] =
            members(set).any(|last| weights[last] <= in_last_group && can_load[set ^ (1 << last)]);
    }
    let firsts = (1..=all).filter(|&set| weight(set) == share && can_load[all ^ set]);
    let product =
        |set: usize| members(set).map(|package| u128::from(weights[package])).product::<u128>();
    let best = firsts.map(|set| (set.count_ones(), product(set))).min();
    Ok(best.ok_or("the packages cannot be shared evenly")?.1)
}

//! The rules word for word: every round, each group weighs every enemy.

use std::cmp::Reverse;

use aoc_core::{limit, prelude::*};

use super::{Armies, Army, Group};

/// The units that the immune system and the infection have left.
fn fight(armies: &Armies, boost: u64, weighings: &mut usize) -> Result<[u64; 2]> {
    let mut groups = armies.groups.clone();
    for group in &mut groups {
        if group.army == Army::ImmuneSystem {
            group.attack += boost;
        }
    }
    let damage = |groups: &[Group], attacker: usize, target: usize| {
        groups[attacker].power() * u64::from(armies.factors[attacker][target])
    };
    loop {
        let mut living = Vec::from_iter((0..groups.len()).filter(|&it| groups[it].units > 0));
        *weighings += living.len() * living.len() + 20;
        limit(*weighings, 300_000_000, "weighings of targets")?;
        living.sort_by_key(|&it| Reverse((groups[it].power(), groups[it].initiative)));
        let mut is_picked = vec![false; groups.len()];
        let mut attacks = Vec::new();
        for &attacker in &living {
            let is_free =
                |it: &&usize| !is_picked[**it] && groups[**it].army != groups[attacker].army;
            let best = living.iter().filter(is_free).max_by_key(|&&it| {
                (damage(&groups, attacker, it), groups[it].power(), groups[it].initiative)
            });
            if let Some(&target) = best.filter(|&&it| damage(&groups, attacker, it) > 0) {
                is_picked[target] = true;
                attacks.push((attacker, target));
            }
        }

        attacks.sort_by_key(|&(attacker, _)| Reverse(groups[attacker].initiative));
        let mut is_over = true;
        for (attacker, target) in attacks {
            let killed = damage(&groups, attacker, target) / groups[target].hit_points;
            groups[target].units = groups[target].units.saturating_sub(killed);
            is_over &= killed == 0;
        }
        if is_over {
            let units = |army| groups.iter().filter(|it| it.army == army).map(|it| it.units).sum();
            return Ok([units(Army::ImmuneSystem), units(Army::Infection)]);
        }
    }
}

#[day(24, part = 1, variant = "plain", input = super)]
fn winning_units(armies: &Armies) -> Result<u64> {
    match fight(armies, 0, &mut 0)? {
        [units, 0] | [0, units] => Ok(units),
        _ => bail!("the battle ends in a stalemate"),
    }
}

#[day(24, part = 2, variant = "plain", input = super)]
fn units_after_least_boost(armies: &Armies) -> Result<u64> {
    let mut weighings = 0;
    let mut boost = 0;
    loop {
        if let [units, 0] = fight(armies, boost, &mut weighings)? {
            return Ok(units);
        }
        boost += 1;
    }
}

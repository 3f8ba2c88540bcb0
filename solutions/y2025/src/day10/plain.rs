//! Try every set of buttons.
//!
//! For the joltages, ask which buttons are pressed an odd number of times. Those alone settle which joltages
//! end up odd, so this is part 1 again. Press each of them once. All the presses that remain come in pairs, so
//! what remains is twice a problem with half the levels:
//!
//! ```text
//! (0,1) (0) (1) {5,3}    both are odd: press (0,1), or else both (0) and (1)
//!               {4,2}    is left either way, which takes twice the presses of {2,1}
//! ```

use std::collections::HashMap;

use aoc_core::prelude::*;
use aoc_core::{Memo, limit, set_bits};
use itertools::Itertools;

use super::Machine;

/// Some buttons, pressed once each.
struct ButtonSet {
    presses: usize,
    joltages: Vec<i64>,
}

/// The sets, by the lights that they leave on.
type Sets = HashMap<u64, Vec<ButtonSet>>;

#[day(10, variant = "plain", input = super)]
fn presses(machines: &[Machine]) -> Result<(Option<usize>, Option<usize>)> {
    let mut for_lights = Vec::new();
    let mut for_joltages = Vec::new();
    for machine in machines {
        limit(machine.buttons.len(), 18, "buttons")?;
        let sets = all_sets(machine);
        let lighting = sets.get(&machine.lights).into_iter().flatten();
        for_lights.push(lighting.map(|set| set.presses).min());
        for_joltages.push(fewest(&machine.joltages, &sets, &mut Memo::new()));
    }
    Ok((for_lights.into_iter().sum(), for_joltages.into_iter().sum()))
}

fn all_sets(machine: &Machine) -> Sets {
    let mut sets = Sets::new();
    for buttons in machine.buttons.iter().powerset() {
        let mut joltages = vec![0; machine.joltages.len()];
        for light in buttons.iter().flat_map(|&&wires| set_bits(wires)) {
            joltages[light] += 1;
        }
        let alike = sets.entry(odd_ones(&joltages)).or_default();
        alike.push(ButtonSet { presses: buttons.len(), joltages });
    }
    sets
}

/// The fewest presses that reach these levels, if any do.
fn fewest(levels: &[i64], sets: &Sets, memo: &mut Memo<Vec<i64>, Option<usize>>) -> Option<usize> {
    if levels.iter().any(|&level| level < 0) {
        return None;
    }
    if levels.iter().all(|&level| level == 0) {
        return Some(0);
    }
    memo.get_or(levels.to_vec(), |memo| {
        let mut totals = Vec::new();
        for set in sets.get(&odd_ones(levels))? {
            let left = levels.iter().zip(&set.joltages).map(|(level, joltage)| level - joltage);
            let halves = left.map(|level| level / 2).collect_vec();
            if let Some(presses) = fewest(&halves, sets, memo) {
                totals.push(set.presses + 2 * presses);
            }
        }
        totals.into_iter().min()
    })
}

/// The set of lights whose level is odd.
fn odd_ones(levels: &[i64]) -> u64 {
    levels.iter().positions(|level| level % 2 == 1).map(|light| 1 << light).sum()
}

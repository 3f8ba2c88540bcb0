//! Factory: try every set of buttons. The buttons that are pressed an odd number of times settle which
//! joltages are odd, and what remains is twice a smaller problem.

use std::collections::HashMap;

use aoc_core::prelude::*;
use aoc_core::{Unusual, limit, scaled, unusual_inputs};
use itertools::Itertools;

use super::Machine;

#[generator(10, seed = 1)]
fn manual(rng: &mut Rng, scale: f64) -> String {
    let count = scaled(180, scale, 1);
    (0..count).map(|_| machine(rng, (count + 3).min(10))).collect()
}

fn machine(rng: &mut Rng, most_lights: usize) -> String {
    let lights = rng.range(most_lights.min(6) - 2..=most_lights);
    let count = rng.range(lights.max(4) - 2..=lights + 3).min((1 << lights) - 1);
    // As in real manuals, every light is wired, and at most three buttons are spare.
    let buttons = loop {
        let wirings = std::iter::repeat_with(|| rng.range(1..1_u32 << lights));
        let buttons = wirings.unique().take(count).collect_vec();
        let mut basis: Vec<u32> = Vec::new();
        for &button in &buttons {
            basis.push(basis.iter().fold(button, |rest, other| rest.min(rest ^ other)));
        }
        let is_wired = buttons.iter().fold(0, |all, button| all | button) == (1 << lights) - 1;
        if is_wired && basis.iter().filter(|&&rest| rest == 0).count() <= 3 {
            break buttons;
        }
    };
    let wires = |button: u32| (0..lights).filter(move |light| button >> light & 1 == 1);
    let (mut on, mut joltages) = (0, vec![0; lights]);
    for &button in &buttons {
        let presses = if rng.chance(0.05) { rng.range(100..200) } else { rng.range(0..=20) };
        wires(button).for_each(|light| joltages[light] += presses);
        if on == 0 || (on != button && rng.chance(0.5)) {
            on ^= button;
        }
    }
    let diagram = (0..lights).map(|light| if on >> light & 1 == 1 { '#' } else { '.' }).join("");
    let buttons = buttons.iter().map(|&button| format!("({})", wires(button).join(","))).join(" ");
    format!("[{diagram}] {buttons} {{{}}}\n", joltages.iter().join(","))
}

/// Sets of buttons by the lights that they leave on: how many buttons, and what they add to each joltage.
type Sets = HashMap<u64, Vec<(usize, Vec<i64>)>>;

#[day(10, variant = "plain", input = super)]
fn presses(machines: &[Machine]) -> Result<(Option<usize>, Option<usize>)> {
    let (mut for_lights, mut for_joltages) = (Vec::new(), Vec::new());
    for Machine { lights, buttons, joltages } in machines {
        limit(buttons.len(), 18, "buttons")?;
        let sets = buttons.iter().powerset().map(|set| {
            let level =
                |light| set.iter().filter(|&&button| button >> light & 1 == 1).count() as i64;
            let levels = (0..joltages.len()).map(level).collect_vec();
            (odd_ones(&levels), (set.len(), levels))
        });
        let sets: Sets = sets.into_group_map();
        for_lights.push(sets.get(lights).and_then(|sets| sets.iter().map(|set| set.0).min()));
        for_joltages.push(fewest(joltages.to_vec(), &sets, &mut HashMap::new()));
    }
    Ok((for_lights.into_iter().sum(), for_joltages.into_iter().sum()))
}

fn fewest(
    goal: Vec<i64>,
    sets: &Sets,
    known: &mut HashMap<Vec<i64>, Option<usize>>,
) -> Option<usize> {
    if goal.iter().all(|&level| level == 0) {
        return Some(0);
    }
    if let Some(&presses) = known.get(&goal) {
        return presses;
    }
    let totals = sets.get(&odd_ones(&goal))?.iter().filter_map(|(presses, levels)| {
        let half = goal.iter().zip(levels).map(|(goal, level)| (goal - level) / 2).collect_vec();
        let is_possible = half.iter().all(|&level| level >= 0);
        Some(presses + 2 * is_possible.then(|| fewest(half, sets, known))??)
    });
    let best = totals.min();
    known.insert(goal, best);
    best
}

fn odd_ones(levels: &[i64]) -> u64 {
    levels.iter().rfold(0, |set, level| 2 * set + u64::from(level % 2 == 1))
}

unusual_inputs!(
    10,
    [
        Unusual::new("[.] (0) {0}").gives(1, 0).gives(2, 0),
        Unusual::new("[##] (0,1) (0,1) (1) {4000000000,9000000000}")
            .gives(1, 1)
            .gives(2, 9_000_000_000_u64),
        // Half a press of each pair would do.
        Unusual::new("[##.] (0,1) (1,2) (0,2) (2) {1,1,1}").gives(1, 1).gives(2, 2),
        Unusual::new("[#..] (0,1) (1,2) (0,2) {1,1,1}").refused(1, "machine 1").refused(2, "machine 1"),
        Unusual::new("[#.] (0) (0,1) {1,2}").gives(1, 1).refused(2, "no presses"),
        // Cuts alone would need ever larger numbers.
    Unusual::new("[..........] (4,5,8,9) (1,3,5,6,9) (1,2,4,5) (0,1,3,5,6,7,9) (0,2,4,7,8) \
        (1,3,4,6) (3,4,7,8) (1,5,8) (0,1,2,5,6,8,9) (1,4,5,9) (2,5,6,8) (0,2,5,9) {43,65,56,46,69,82,48,37,55,48}").gives(2, 120),
    Unusual::new("[#.] (0,2) {1,1}").refused(1, "no light"),
    ]
);

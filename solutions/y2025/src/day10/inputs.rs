//! Manuals of machines.

use aoc_core::prelude::*;
use aoc_core::{Unusual, scaled, set_bits, unusual_inputs};
use itertools::Itertools;

#[generator(10, seed = 1)]
fn manual(rng: &mut Rng, scale: f64) -> String {
    let count = scaled(180, scale, 1);
    let most_lights = (count + 3).min(10);
    (0..count).map(|_| machine(rng, most_lights)).collect()
}

/// The pattern and the levels come from pressing buttons, so both can be reached.
fn machine(rng: &mut Rng, most_lights: usize) -> String {
    let lights = rng.range(most_lights.min(6) - 2..=most_lights);
    let buttons = buttons(rng, lights);
    let mut lit = 0;
    let mut joltages = vec![0; lights];
    for &button in &buttons {
        let presses = if rng.chance(0.05) { rng.range(100..200) } else { rng.range(0..=20) };
        for light in set_bits(button) {
            joltages[light] += presses;
        }
        // The pattern is never all dark.
        if lit == 0 || (lit != button && rng.chance(0.5)) {
            lit ^= button;
        }
    }
    let diagram = (0..lights).map(|light| if lit & (1 << light) != 0 { '#' } else { '.' }).join("");
    let wiring =
        buttons.iter().map(|&button| format!("({})", set_bits(button).join(","))).join(" ");
    format!("[{diagram}] {wiring} {{{}}}\n", joltages.iter().join(","))
}

/// As in real manuals, every light is wired, and at most three buttons are spare.
fn buttons(rng: &mut Rng, lights: usize) -> Vec<u64> {
    let all_lights: u64 = (1 << lights) - 1;
    let count = rng.range(lights.max(4) - 2..=lights + 3).min(all_lights as usize);
    loop {
        let wirings = std::iter::repeat_with(|| rng.range(1..=all_lights));
        let buttons = wirings.unique().take(count).collect_vec();
        let wired = buttons.iter().fold(0, |wired, button| wired | button);
        if wired == all_lights && count_spare(&buttons) <= 3 {
            return buttons;
        }
    }
}

/// How many buttons do to the lights only what earlier ones can do together.
fn count_spare(buttons: &[u64]) -> usize {
    let mut rests: Vec<u64> = Vec::new();
    for &button in buttons {
        // Each earlier rest clears its highest light from this button.
        let rest = rests.iter().fold(button, |rest, earlier| rest.min(rest ^ earlier));
        rests.push(rest);
    }
    rests.iter().filter(|&&rest| rest == 0).count()
}

/// A machine with 63 buttons that are wired at random, and all its lights on.
fn tangled(lights: usize) -> String {
    let mut rng = Rng::new(1);
    let mut button = || format!("({})", set_bits(rng.range(1..1_u64 << lights)).join(","));
    let wiring = (0..63).map(|_| button()).join(" ");
    format!("[{}] {wiring} {{{}}}\n", "#".repeat(lights), vec!["9"; lights].join(","))
}

unusual_inputs!(
    10,
    [
        Unusual::new("[.] (0) {0}").gives(1, 0).gives(2, 0),
        Unusual::new("[#.] (0,1) (0) (1) {5,3}").gives(1, 1).gives(2, 5),
        Unusual::new("[##] (0,1) (0,1) (1) {4000000000,9000000000}")
            .gives(1, 1)
            .gives(2, 9_000_000_000_u64),
        // Half a press of each pair would do.
        Unusual::new("[##.] (0,1) (1,2) (0,2) (2) {1,1,1}").gives(1, 1).gives(2, 2),
        Unusual::new("[#..] (0,1) (1,2) (0,2) {1,1,1}")
            .refused(1, "machine 1")
            .refused(2, "machine 1"),
        Unusual::new("[#.] (0) (0,1) {1,2}").gives(1, 1).refused(2, "no presses"),
        // Cuts alone would need ever larger numbers.
        Unusual::new(concat!(
            "[..........] (4,5,8,9) (1,3,5,6,9) (1,2,4,5) (0,1,3,5,6,7,9) (0,2,4,7,8) (1,3,4,6) ",
            "(3,4,7,8) (1,5,8) (0,1,2,5,6,8,9) (1,4,5,9) (2,5,6,8) (0,2,5,9) ",
            "{43,65,56,46,69,82,48,37,55,48}"
        ))
        .gives(2, 120),
        Unusual::new("[#.] (0,2) {1,1}").refused(1, "no light"),
        Unusual::new(tangled(32).repeat(100)).refused(1, "steps of search").slow(),
    ]
);

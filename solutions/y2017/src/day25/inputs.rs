//! Blueprints.

use std::collections::HashSet;

use aoc_core::prelude::*;
use aoc_core::{Unusual, scaled, unusual_inputs};

use super::Rule;

const TRIAL_STEPS: usize = 20_000;

#[generator(25, seed = 1)]
fn blueprint(rng: &mut Rng, scale: f64) -> String {
    let states = scaled(6, scale.cbrt(), 3).min(6);
    let least_steps = scaled(12_000_000, scale * scale.min(1.0).powi(2), 10);
    let steps = least_steps + rng.range(0..=least_steps / 12 + 20);
    loop {
        let mut rule = || Rule {
            writes_one: rng.chance(0.6),
            movement: *rng.pick(&[-1, 1]),
            next_state: rng.range(0..states),
        };
        let rules: Vec<[Rule; 2]> = (0..states).map(|_| [rule(), rule()]).collect();
        if sweeps_to_and_fro(&rules) {
            return written(steps, &rules);
        }
    }
}

/// Most machines run off in one direction, or stay where they are. A real one uses all its states, and widens
/// its tape ever more slowly.
fn sweeps_to_and_fro(rules: &[[Rule; 2]]) -> bool {
    const REACH: usize = 300;
    let mut tape = [false; 2 * REACH];
    let mut cursor = REACH;
    let mut state = 0;
    let mut late_states = HashSet::new();
    for step in 0..TRIAL_STEPS {
        let Some(slot) = tape.get_mut(cursor) else { return false };
        let rule = rules[state][usize::from(*slot)];
        *slot = rule.writes_one;
        cursor = cursor.wrapping_add_signed(rule.movement as isize);
        state = rule.next_state;
        if step > TRIAL_STEPS - 1000 {
            late_states.insert(state);
        }
    }
    late_states.len() == rules.len() && tape.iter().filter(|&&is_one| is_one).count() > 40
}

fn written(steps: usize, rules: &[[Rule; 2]]) -> String {
    let name = |state: usize| char::from(b'A' + state as u8);
    let mut text =
        format!("Begin in state A.\nPerform a diagnostic checksum after {steps} steps.\n");
    for (state, both) in rules.iter().enumerate() {
        text += &format!("\nIn state {}:\n", name(state));
        for (value, rule) in both.iter().enumerate() {
            let side = if rule.movement < 0 { "left" } else { "right" };
            text += &format!("  If the current value is {value}:\n");
            text += &format!("    - Write the value {}.\n", u8::from(rule.writes_one));
            text += &format!("    - Move one slot to the {side}.\n");
            text += &format!("    - Continue with state {}.\n", name(rule.next_state));
        }
    }
    text
}

/// A machine that writes ones and always moves the same way.
fn runaway(steps: usize, movement: i32, next_state: usize) -> Unusual {
    Unusual::new(written(steps, &[[Rule { writes_one: true, movement, next_state }; 2]]))
}

unusual_inputs!(
    25,
    [
        runaway(0, 1, 0).gives(1, 0),
        runaway(100_001, 1, 0).gives(1, 100_001),
        runaway(100_001, -1, 0).gives(1, 100_001),
        runaway(5, 1, 1).refused(1, "not defined"),
        runaway(4_000_000_000, 1, 0).refused(1, "limit"),
    ]
);

//! The Sum of Its Parts. Some steps must be finished before others can begin, and of the steps that are ready, the first
//! in the alphabet is taken. Part 1 is the order of the steps. Part 2 is the time that five workers need, if step A
//! takes 61 seconds, B 62 and so on.
//!
//! One simulation does both, as a lone worker finishes the steps in the order of part 1. The clock jumps to the next end
//! of a step. All steps that end in that second are done before any worker chooses.

mod inputs;

use std::collections::{BTreeMap, BTreeSet};

use aoc_core::prelude::*;

/// Each step, with those that it waits for.
type Steps = BTreeMap<u8, BTreeSet<u8>>;

#[input]
fn steps(text: &str) -> Result<Steps> {
    let rules =
        parse!(text, lines("Step {:[A-Z]} must be finished before step {:[A-Z]} can begin."))?;
    let mut steps = Steps::new();
    for (earlier, later) in rules {
        steps.entry(earlier).or_default();
        steps.entry(later).or_default().insert(earlier);
    }
    Ok(steps)
}

struct Assembly {
    order: String,
    seconds: u64,
}

fn assemble(steps: &Steps, workers: usize, delay: u64) -> Result<Assembly> {
    ensure!(workers > 0, "there are no workers");
    let mut waiting = steps.clone();
    // When each step in hand ends.
    let mut in_hand: BTreeSet<(u64, u8)> = BTreeSet::new();
    let mut order = String::new();
    let mut seconds = 0;
    while order.len() < steps.len() {
        let idle = workers - in_hand.len();
        for (step, _) in waiting.extract_if(.., |_, needs| needs.is_empty()).take(idle) {
            let duration = delay + u64::from(step - b'A') + 1;
            in_hand.insert((seconds + duration, step));
        }
        (seconds, _) = *in_hand.first().ok_or("some steps wait for each other in a circle")?;
        for (_, step) in in_hand.extract_if(.., |&(end, _)| end == seconds) {
            order.push(char::from(step));
            for needs in waiting.values_mut() {
                needs.remove(&step);
            }
        }
    }
    Ok(Assembly { order, seconds })
}

#[day(7, part = 1, answer = "ENPADMGQIHSOTZUKJWRFXLCYBV")]
#[example(answer = "BDEAC")]
fn order(steps: &Steps) -> Result<String> {
    Ok(assemble(steps, 1, 0)?.order)
}

#[day(7, part = 2, answer = 1347, with(workers = 5, delay = 60))]
#[example(answer = 189)]
fn seconds(steps: &Steps, workers: usize, delay: u64) -> Result<u64> {
    Ok(assemble(steps, workers, delay)?.seconds)
}

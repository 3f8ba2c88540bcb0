//! The Halting Problem. The input is a Turing machine: in each state, the value under its cursor says what to
//! write, which way to move, and which state comes next. Count the ones on its tape after some millions of steps.
//!
//! Taking each step works, as `plain` shows. But a real machine sweeps to and fro over a few patterns that it
//! has met before. So cut the tape into blocks of 64 slots, and remember what came of each visit to a block,
//! from the cursor's coming in to its going out. Nearly every visit is then one look-up.

mod inputs;
mod plain;

use std::collections::VecDeque;

use aoc_core::prelude::*;
use aoc_core::{Names, limit};
use rustc_hash::FxHashMap;

const MOST_STEPS: u64 = 150_000_000;
/// A machine that never repeats itself must not fill the memory.
const MOST_REMEMBERED: usize = 100_000;
/// The slots in a block.
const SLOTS: i32 = 64;

#[derive(Clone, Copy)]
struct Rule {
    writes_one: bool,
    /// −1 is to the left.
    movement: i32,
    next_state: usize,
}

struct Blueprint {
    first_state: usize,
    steps: u64,
    /// For each state, what to do on a 0 and on a 1.
    rules: Vec<[Rule; 2]>,
}

#[input]
fn blueprint(text: &str) -> Result<Blueprint> {
    let (first, steps, states) = parse!(text,
        ("Begin in state {:word}.", "Perform a diagnostic checksum after {:u64} step{'s'?}.", sections(state)),
        state = (
            "In state {:word}:",
            (" If the current value is 0:", action),
            (" If the current value is 1:", action),
        ),
        action = (
            " - Write the value {:value}.",
            " - Move one slot to the {:side}.",
            " - Continue with state {:word}.",
        ),
        value = one_of("0" => false, "1" => true),
        side = one_of("left" => -1, "right" => 1))?;
    limit(steps, MOST_STEPS, "steps")?;

    let names = Names::defined(states.iter().map(|&(name, ..)| name))?;
    let rule = |(writes_one, movement, next): (bool, i32, &str)| -> Result<Rule> {
        Ok(Rule { writes_one, movement, next_state: names.lookup(next)? })
    };
    let mut rules = Vec::new();
    for (_, on_zero, on_one) in states {
        rules.push([rule(on_zero)?, rule(on_one)?]);
    }
    Ok(Blueprint { first_state: names.lookup(first)?, steps, rules })
}

/// The machine, and the block that its cursor is in.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Scene {
    state: usize,
    /// A bit for each slot.
    block: u64,
    /// Once the cursor has left the block, this is −1 or `SLOTS`.
    cursor: i32,
}

#[day(25, part = 1, answer = 4702)]
#[example(answer = 32)]
fn checksum(blueprint: &Blueprint) -> u32 {
    let mut tape = VecDeque::from([0]);
    let mut place = 0;
    let mut scene = Scene { state: blueprint.first_state, block: 0, cursor: 0 };
    let mut visits: FxHashMap<Scene, (Scene, u64)> = FxHashMap::default();
    let mut steps_left = blueprint.steps;

    while steps_left > 0 {
        let (after, steps) = match visits.get(&scene) {
            Some(&(after, steps)) if steps <= steps_left => (after, steps),
            _ => {
                let outcome = visit(scene, &blueprint.rules, steps_left);
                if visits.len() < MOST_REMEMBERED {
                    visits.insert(scene, outcome);
                }
                outcome
            }
        };
        steps_left -= steps;
        tape[place] = after.block;

        // Move on to the next block, and lengthen the tape if there is none.
        if after.cursor >= 0 {
            place += 1;
            if place == tape.len() {
                tape.push_back(0);
            }
        } else if place == 0 {
            tape.push_front(0);
        } else {
            place -= 1;
        }
        scene = Scene {
            state: after.state,
            block: tape[place],
            cursor: after.cursor.rem_euclid(SLOTS),
        };
    }
    tape.iter().map(|block| block.count_ones()).sum()
}

/// Runs until the cursor leaves the block or the steps run out, and gives the number of steps too.
fn visit(mut scene: Scene, rules: &[[Rule; 2]], most_steps: u64) -> (Scene, u64) {
    let mut steps = 0;
    while steps < most_steps && (0..SLOTS).contains(&scene.cursor) {
        let slot = 1 << scene.cursor;
        let is_one = scene.block & slot != 0;
        let rule = rules[scene.state][usize::from(is_one)];
        if rule.writes_one != is_one {
            scene.block ^= slot;
        }
        scene.cursor += rule.movement;
        scene.state = rule.next_state;
        steps += 1;
    }
    (scene, steps)
}

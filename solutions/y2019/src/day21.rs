//! Springdroid Adventure: write a few lines of logic that tell a droid when to jump over the holes in a hull.
//!
//! A jump lands four tiles on, at D. The droid jumps as soon as it sees a hole in A, B or C and has ground at D.
//! When it runs it sees further, and also wants a way on from D: a step to E, or another jump to H.
//!
//! That gets across all real hulls. Where it does not, a few other rules are tried, and if the droid falls under all
//! of them the error says so. The damage is the hull's, so it does not depend on the rule.

use aoc_common::intcode::{self, Machine};
use aoc_core::prelude::*;

mod inputs;

/// J = not (A and B and C) and D.
const EARLY: &str = "OR A J\nAND B J\nAND C J\nNOT J J\nAND D J";
/// The same, and (E or H).
const EARLY_WITH_A_WAY_ON: &str =
    "OR A J\nAND B J\nAND C J\nNOT J J\nAND D J\nOR E T\nOR H T\nAND T J";
/// J = not A, or (not C and D).
const SKIPPING_B: &str = "NOT C J\nAND D J\nNOT A T\nOR T J";
/// J = not A.
const LATE: &str = "NOT A J";
/// J = not A, or (not (B and C) and D and H).
const EARLY_BEFORE_A_JUMP: &str = "OR B J\nAND C J\nNOT J J\nAND D J\nAND H J\nNOT A T\nOR T J";
/// J = not (A and B and C) and D and (H or (E and (F or I))).
const TWO_MOVES_AHEAD: &str =
    "OR A J\nAND B J\nAND C J\nNOT J J\nAND D J\nOR F T\nOR I T\nAND E T\nOR H T\nAND T J";

#[input]
fn program(text: &str) -> Result<Vec<i64>> {
    intcode::parse(text)
}

#[day(21, part = 1, answer = 19835358)]
#[example(answer = 19986993)]
fn walking(program: &[i64]) -> Result<i64> {
    damage(program, &[EARLY, SKIPPING_B, LATE], "WALK")
}

#[day(21, part = 2, answer = 1140405094)]
#[example(answer = 1184548861)]
fn running(program: &[i64]) -> Result<i64> {
    damage(
        program,
        &[EARLY_WITH_A_WAY_ON, EARLY_BEFORE_A_JUMP, TWO_MOVES_AHEAD, EARLY, SKIPPING_B, LATE],
        "RUN",
    )
}

fn damage(program: &[i64], scripts: &[&str], gait: &str) -> Result<i64> {
    let mut droid = Machine::new(program);
    for script in scripts {
        droid.restart(program);
        droid.send_line(script);
        droid.send_line(gait);
        if let Some(damage) = droid.reply()?.number {
            return Ok(damage);
        }
    }
    bail!(
        "the droid reports no damage under any of the {} rules for jumping that we know",
        scripts.len()
    )
}

//! Amplification Circuit: the strongest signal from five copies of a program in a row, and then in a ring.
//!
//! All 120 orders of the phase settings are tried. The machines take turns: each runs until it has to wait, and hands
//! its outputs to the next.

use std::ops::Range;

use aoc_common::intcode::{self, Event, Machine};
use aoc_core::limit;
use aoc_core::prelude::*;
use itertools::Itertools;

mod inputs;

const AMPLIFIERS: usize = 5;
/// Each order costs five copies of the program.
const MOST_CELLS: usize = 1_000_000;

#[input]
fn program(text: &str) -> Result<Vec<i64>> {
    intcode::parse(text)
}

#[day(7, part = 1, answer = 766, with(phases = 0..5, has_feedback = false))]
#[example(answer = 957)]
#[day(7, part = 2, answer = 1944205, with(phases = 5..10, has_feedback = true))]
#[example(answer = 270)]
fn strongest_signal(program: &[i64], phases: Range<i64>, has_feedback: bool) -> Result<i64> {
    limit(program.len(), MOST_CELLS, "numbers")?;
    let mut amplifiers = vec![Machine::new(program); AMPLIFIERS];
    let mut strongest = i64::MIN;
    for order in phases.permutations(AMPLIFIERS) {
        for (amplifier, phase) in amplifiers.iter_mut().zip(order) {
            amplifier.restart(program);
            amplifier.stop_after(intcode::MOST_STEPS / AMPLIFIERS as u64);
            amplifier.send(phase);
        }
        strongest = strongest.max(thrust(&mut amplifiers, has_feedback)?);
    }
    Ok(strongest)
}

/// The last signal that leaves the last amplifier.
fn thrust(amplifiers: &mut [Machine], has_feedback: bool) -> Result<i64> {
    let mut signals = vec![0];
    let mut thrust = None;
    loop {
        let mut stop = Event::NeedsInput;
        for amplifier in &mut *amplifiers {
            for signal in signals.drain(..) {
                amplifier.send(signal);
            }
            stop = amplifier.run()?;
            while let Event::Output(signal) = stop {
                signals.push(signal);
                limit(signals.len(), MOST_CELLS, "signals in a row")?;
                stop = amplifier.run()?;
            }
        }
        thrust = signals.last().copied().or(thrust);
        if stop == Event::Halted || !has_feedback {
            return Ok(thrust.ok_or("no signal reaches the thrusters")?);
        }
        ensure!(!signals.is_empty(), "the amplifiers all wait for each other");
    }
}

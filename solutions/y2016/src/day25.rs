//! Clock Signal: find the least start of register `a`, from 1 up, with which an assembunny program
//! sends 0, 1, 0, 1 and so on for ever.
//!
//! A long right beginning proves nothing. But if the machine is, after one tick of the clock, just
//! as it was after an earlier one, then it repeats those ticks for ever. So each start is run until
//! that happens or the signal fails. A register that is only counted up or down is left out of the
//! comparison. All the starts together may take 100 million steps, apart from skipped loops.

mod inputs;

use aoc_common::assembunny::{Budget, Machine, Program, Stop};
use aoc_core::prelude::*;

/// Starting a machine, or resuming it for a tick, takes about as long as so many steps.
const STEPS_TO_A_TICK: usize = 20;

#[input]
fn program(text: &str) -> Result<Program> {
    Program::parse(text, &["tgl", "out"])
}

#[day(25, part = 1, answer = 77)]
#[example(answer = 5)]
fn least_start(program: &Program) -> Result<i64> {
    let mut budget = Budget::default();
    let mut start = 1;
    while !is_clock(program, start, &mut budget)? {
        start += 1;
    }
    Ok(start)
}

fn is_clock(program: &Program, start: i64, budget: &mut Budget) -> Result<bool> {
    let mut machine = Machine::new(program, [start, 0, 0, 0], budget)?;
    let mut earlier = None;
    let mut ticks: u64 = 0;
    loop {
        budget.spend(STEPS_TO_A_TICK)?;
        if machine.run(budget)? != Stop::Sent(0) || machine.run(budget)? != Stop::Sent(1) {
            return Ok(false);
        }
        if let Some(earlier) = &earlier
            && machine.has_same_future(earlier, budget)?
        {
            return Ok(true);
        }
        // Keeping ticks 1, 2, 4, 8 and so on finds a cycle of any length (Brent's method).
        ticks += 1;
        if ticks.is_power_of_two() {
            earlier = Some(machine.clone());
        }
    }
}

//! Chronal Conversion. A program for the device of day 19 halts only for some starting values of register 0. Part 1 is
//! the value for which it halts soonest, and part 2 the one for which it halts last.
//!
//! Real programs use register 0 in just one place, where they compare it with a number and halt if the two are equal.
//! That is checked, and any other program is refused. Until it halts, such a program runs the same whatever register 0
//! holds. So run it once, as if the comparison always failed, and note the numbers. The first is part 1. Part 2 is the
//! last new one before *all* registers repeat: one number may come back sooner than that.
//!
//! Most of the time would go into a loop that divides by counting. `Device` knows that loop, and skips it.

mod inputs;
mod plain;

use aoc_common::device::{Device, Instruction, Opcode, Program};
use aoc_core::{limit, prelude::*};
use rustc_hash::FxHashSet;

const MOST_COMPARISONS: usize = 500_000;
/// After a comparison that holds, the program must halt within this many instructions.
const WAY_OUT: usize = 20;

struct Activation {
    program: Program,
    /// The line that compares register 0, and the register that it is compared with.
    line: usize,
    register: usize,
}

#[input]
fn activation(text: &str) -> Result<Activation> {
    let program = Program::parse(text)?;
    ensure!(program.pointer() != 0, "register 0 is bound to the pointer, so its value is lost");
    let lines = program.instructions().iter().enumerate();
    let uses = Vec::from_iter(lines.filter(|(_, it)| it.registers().any(|register| register == 0)));
    match uses[..] {
        [(line, &Instruction { opcode: Opcode::Eqrr, a, b, c })] if a != b && c != 0 => {
            Ok(Activation { program, line, register: a.max(b) as usize })
        }
        _ => bail!("register 0 must be used only once, by an eqrr with another register"),
    }
}

/// How many instructions it takes to halt from here, with this value in register 0.
fn steps_to_halt(mut device: Device, value: u64) -> Result<usize> {
    device.registers[0] = value;
    for steps in 0..=WAY_OUT {
        if device.has_halted() {
            return Ok(steps);
        }
        device.step()?;
    }
    bail!("the program does not halt within {WAY_OUT} instructions of matching register 0")
}

/// The first `most` values that halt the program, from the soonest.
fn halting_values(activation: &Activation, most: usize) -> Result<Vec<u64>> {
    let mut device = Device::new(&activation.program);
    let mut values = Vec::new();
    let mut seen_values = FxHashSet::default();
    let mut seen_states = FxHashSet::default();
    let mut way_out = None;
    while values.len() < most {
        device.run_until(Some(activation.line))?;
        ensure!(!device.has_halted(), "the program halts even if register 0 never matches");
        device.registers[activation.program.pointer()] = activation.line as u64;
        let value = device.registers[activation.register];
        // Any other value makes the comparison fail.
        device.registers[0] = !value;
        if !seen_states.insert(device.registers) {
            break;
        }
        limit(seen_states.len(), MOST_COMPARISONS, "comparisons")?;
        if seen_values.insert(value) {
            // If some ways out were longer, a later match could halt sooner.
            let steps = steps_to_halt(device.clone(), value)?;
            ensure!(*way_out.get_or_insert(steps) == steps, "the ways to halt differ in length");
            values.push(value);
        }
        device.step()?;
    }
    Ok(values)
}

#[day(21, part = 1, answer = 6501186, with(most = 1))]
#[example(answer = 27)]
#[day(21, part = 2, answer = 5757817, with(most = usize::MAX))]
#[example(answer = 4)]
fn halting_value(activation: &Activation, most: usize) -> Result<Option<u64>> {
    Ok(halting_values(activation, most)?.pop())
}

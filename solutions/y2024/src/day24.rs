//! Crossed Wires: logic gates lead from the wires `x00`, `y00`... to the wires `z00`... Part 1 asks
//! for the number on the `z` wires. A wire's value follows from those of its gate's inputs, by
//! recursion.
//!
//! The gates should add `x` and `y`, but four pairs of them have their outputs swapped. Part 2 asks
//! for those eight wires. There are far too many sets of swaps to test, so we use what the puzzle
//! does not say: the gates are a ripple-carry adder, which adds bit by bit as one does on paper.
//! [`adder`] shows its plan, and sorts the gates into its parts. [`repair`] finds the swaps that
//! connect those parts as in the plan.
//!
//! Other circuits have only part 1. If fewer than four swaps mend the adder, or several sets of
//! eight wires do, that is an error.

mod adder;
mod inputs;
mod plain;
mod repair;

use aoc_core::{Names, prelude::*};
use itertools::Itertools;

use adder::Adder;

const SWAPS: usize = 4;

/// A wire's number in [`Device::names`].
type Wire = usize;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Logic {
    And,
    Or,
    Xor,
}

/// Where a wire gets its value.
#[derive(Clone, Copy)]
enum Source {
    Given(bool),
    Gate(Logic, [Wire; 2]),
}

struct Device<'a> {
    names: Names<'a>,
    /// The source of each wire.
    sources: Vec<Source>,
}

/// A gate as it is written, before the wires have numbers.
struct GateLine<'a> {
    logic: Logic,
    inputs: [&'a str; 2],
    output: &'a str,
}

#[input]
fn device(text: &str) -> Result<Device<'_>> {
    let (given, gates) = parse!(text, (lines("{:word}: {:bit}"), lines(gate)),
        gate = "{a:word} {logic:operation} {b:word} -> {output:word}"
            => GateLine { logic, inputs: [a, b], output },
        bit = one_of("0" => false, "1" => true),
        operation = one_of("AND" => Logic::And, "OR" => Logic::Or, "XOR" => Logic::Xor))?;

    // Each line defines one wire, so the wires are numbered in the order of the lines.
    let given_names = given.iter().map(|&(name, _)| name);
    let names = Names::defined(given_names.chain(gates.iter().map(|gate| gate.output)))?;
    let mut sources = given.iter().map(|&(_, value)| Source::Given(value)).collect_vec();
    for GateLine { logic, inputs: [a, b], .. } in gates {
        sources.push(Source::Gate(logic, [names.lookup(a)?, names.lookup(b)?]));
    }
    Ok(Device { names, sources })
}

#[day(24, part = 1, answer = 24268375860527)]
#[example(answer = 37)]
fn output(device: &Device) -> Result<u128> {
    let mut signals = vec![Signal::Unknown; device.sources.len()];
    let mut values = Vec::new();
    for wire in 0..device.sources.len() {
        values.push(device.value(wire, &mut signals)?);
    }
    let mut number = 0;
    for &wire in device.bits_of('z')?.iter().rev() {
        number = 2 * number + u128::from(values[wire]);
    }
    Ok(number)
}

#[day(24, part = 2, answer = "dgw,fgw,gbk,jpt,kmq,z11,z26,z38")]
#[example(answer = "gnb,jpr,jvr,rcd,wcw,wmn,z03,z04")]
fn swapped_wires(device: &Device) -> Result<String> {
    let adder = Adder::of(device)?;
    for fewer in 0..SWAPS {
        let is_enough = !repair::repairs(&adder, fewer)?.is_empty();
        ensure!(!is_enough, "{fewer} swaps mend the adder, not four");
    }
    let listed = |wires: &[Wire]| wires.iter().map(|&wire| device.names[wire]).sorted().join(",");
    match &repair::repairs(&adder, SWAPS)?[..] {
        [] => bail!("no four swaps make this a ripple-carry adder"),
        [wires] => Ok(listed(wires)),
        [one, other, ..] => {
            bail!("several sets of swaps mend the adder: {} and {}", listed(one), listed(other))
        }
    }
}

/// How far a wire's value has been worked out.
#[derive(Clone, Copy)]
enum Signal {
    Unknown,
    WaitsForInputs,
    Known(bool),
}

impl Device<'_> {
    fn value(&self, wire: Wire, signals: &mut [Signal]) -> Result<bool> {
        match signals[wire] {
            Signal::Known(value) => return Ok(value),
            Signal::WaitsForInputs => {
                let name = self.names[wire];
                return Err(Error::at(name, format!("the gates form a loop through {name}")));
            }
            Signal::Unknown => signals[wire] = Signal::WaitsForInputs,
        }
        let value = match self.sources[wire] {
            Source::Given(value) => value,
            Source::Gate(logic, [a, b]) => {
                let a = self.value(a, signals)?;
                let b = self.value(b, signals)?;
                match logic {
                    Logic::And => a & b,
                    Logic::Or => a | b,
                    Logic::Xor => a ^ b,
                }
            }
        };
        signals[wire] = Signal::Known(value);
        Ok(value)
    }

    /// The wires of the number `x`, `y` or `z`, lowest bit first.
    fn bits_of(&self, letter: char) -> Result<Vec<Wire>> {
        // The name of a gate's output may start with `x` or `y` by chance.
        let is_bit = |&(name, source): &(&str, &Source)| {
            name.starts_with(letter) && (letter == 'z' || matches!(source, Source::Given(_)))
        };
        let count = self.names.iter().zip(&self.sources).filter(is_bit).count();
        let mut wires = Vec::new();
        // Every number has at least a bit 00.
        for bit in 0..count.max(1) {
            let name = format!("{letter}{bit:02}");
            let Some(wire) = self.names.get(&name) else { bail!("there is no wire {name}") };
            wires.push(wire);
        }
        Ok(wires)
    }
}

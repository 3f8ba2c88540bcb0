//! Crossed Wires: a wire's value follows from those of its gate's inputs, by recursion. The gates
//! should make a ripple-carry adder, and [`adder`] finds where they do not.

mod adder;
mod reference;

use aoc_core::{Names, prelude::*};
use itertools::Itertools;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Logic {
    And,
    Or,
    Xor,
}

#[derive(Clone, Copy)]
enum Source {
    Value(bool),
    Gate(Logic, usize, usize),
}

struct Device<'a> {
    names: Names<'a>,
    sources: Vec<Source>,
}

#[input]
fn device(text: &str) -> Result<Device<'_>> {
    let (values, gates) = parse!(text, (lines("{:word}: {:bit}"), lines(gate)),
        gate = "{:word} {:logic} {:word} -> {:word}",
        bit = one_of("0" => false, "1" => true),
        logic = one_of("AND" => Logic::And, "OR" => Logic::Or, "XOR" => Logic::Xor))?;
    let driven = values.iter().map(|value| value.0).chain(gates.iter().map(|gate| gate.3));
    let names = Names::defined(driven)?;
    let wire = |name| names.lookup(name);
    let values = values.iter().map(|&(_, value)| Ok(Source::Value(value)));
    let gates = gates.iter().map(|&(a, logic, b, _)| Ok(Source::Gate(logic, wire(a)?, wire(b)?)));
    let sources = values.chain(gates).collect::<Result<_>>()?;
    Ok(Device { names, sources })
}

#[day(24, part = 1, answer = 23993430779183)]
#[example(answer = 37)]
fn output(device: &Device) -> Result<u128> {
    let mut sources = device.sources.iter().copied().map(Some).collect_vec();
    let values: Option<Vec<_>> = (0..sources.len()).map(|wire| value(wire, &mut sources)).collect();
    let values = values.ok_or("the gates form a loop")?;
    Ok(device.bits('z')?.iter().rfold(0, |high, &wire| 2 * high + u128::from(values[wire])))
}

#[day(24, part = 2, answer = "bfh,krp,pst,qjw,z04,z16,z32,z41")]
#[example(answer = "gnb,jpr,jvr,rcd,wcw,wmn,z03,z04")]
fn swapped_wires(device: &Device) -> Result<String> {
    Ok(adder::swapped_wires(device)?.into_iter().map(|wire| device.names[wire]).sorted().join(","))
}

/// A wire has no source while its value is being worked out, so a loop gives `None`.
fn value(wire: usize, sources: &mut [Option<Source>]) -> Option<bool> {
    let result = match sources[wire].take()? {
        Source::Value(known) => known,
        Source::Gate(Logic::And, a, b) => value(a, sources)? & value(b, sources)?,
        Source::Gate(Logic::Or, a, b) => value(a, sources)? | value(b, sources)?,
        Source::Gate(Logic::Xor, a, b) => value(a, sources)? ^ value(b, sources)?,
    };
    sources[wire] = Some(Source::Value(result));
    Some(result)
}

impl Device<'_> {
    /// The wires of the number `x`, `y` or `z`, lowest bit first.
    fn bits(&self, letter: char) -> Result<Vec<usize>> {
        let mut wires = Vec::new();
        for (name, source) in self.names.iter().zip(&self.sources) {
            if name.starts_with(letter) && (letter == 'z' || matches!(source, Source::Value(_))) {
                let next = format!("{letter}{:02}", wires.len());
                wires
                    .push(self.names.get(&next).ok_or_else(|| format!("there is no wire {next}"))?);
            }
        }
        ensure!(!wires.is_empty(), "there is no wire {letter}00");
        Ok(wires)
    }
}

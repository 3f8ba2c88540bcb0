//! Some Assembly Required: find the 16-bit signal on wire `a` of a circuit of gates (part 1). Then put that signal on
//! wire `b`, and find `a` again (part 2).
//!
//! A wire's signal is worked out from those that feed its gate, by recursion. Each is remembered, as wires are shared
//! and the work would otherwise double at every level.
//!
//! Every wire must get a signal, so a loop is an error. A shift by 16 or more gives 0. Part 2 overrides `b` also where
//! a gate drives it.

mod inputs;

use aoc_core::prelude::*;
use aoc_core::{Names, limit};

/// The recursion may go as deep as there are wires.
const MOST_WIRES: usize = 200_000;

#[derive(Clone, Copy)]
enum Source<'a> {
    Signal(u16),
    Wire(&'a str),
}

#[derive(Clone, Copy)]
enum Gate<'a> {
    Direct(Source<'a>),
    Not(Source<'a>),
    And(Source<'a>, Source<'a>),
    Or(Source<'a>, Source<'a>),
    LeftShift(Source<'a>, Source<'a>),
    RightShift(Source<'a>, Source<'a>),
}

struct Circuit<'a> {
    wires: Names<'a>,
    /// The gate that drives each wire.
    gates: Vec<Gate<'a>>,
}

#[input]
fn circuit(text: &str) -> Result<Circuit<'_>> {
    let connections: Vec<(Gate, &str)> = parse!(
        text,
        lines("{:gate} -> {:[a-z]+}"),
        gate = one_of(
            "{a:source}" => Gate::Direct(a),
            "NOT {a:source}" => Gate::Not(a),
            "{a:source} AND {b:source}" => Gate::And(a, b),
            "{a:source} OR {b:source}" => Gate::Or(a, b),
            "{a:source} LSHIFT {b:source}" => Gate::LeftShift(a, b),
            "{a:source} RSHIFT {b:source}" => Gate::RightShift(a, b),
        ),
        source = one_of("{n:digits}" => Source::Signal(n), "{name:[a-z]+}" => Source::Wire(name))
    )?;
    limit(connections.len(), MOST_WIRES, "wires")?;
    let wires = Names::defined(connections.iter().map(|&(_, wire)| wire))?;
    let gates = connections.iter().map(|&(gate, _)| gate).collect();
    Ok(Circuit { wires, gates })
}

#[day(7, part = 1, answer = 64430, with(wire = "a"))]
#[example(answer = 12021)]
fn signal(circuit: &Circuit, wire: &str) -> Result<u16> {
    let mut states = vec![State::Unknown; circuit.gates.len()];
    for name in circuit.wires.iter() {
        circuit.read(Source::Wire(name), &mut states)?;
    }
    circuit.read(Source::Wire(wire), &mut states)
}

#[day(7, part = 2, answer = 27561, with(wire = "a"))]
#[example(answer = 30696)]
fn signal_fed_back(circuit: &Circuit, wire: &str) -> Result<u16> {
    let first = signal(circuit, wire)?;
    let mut states = vec![State::Unknown; circuit.gates.len()];
    states[circuit.wires.lookup("b")?] = State::Known(first);
    circuit.read(Source::Wire(wire), &mut states)
}

#[derive(Clone, Copy)]
enum State {
    Unknown,
    /// The wires that feed this one are being worked out.
    Waiting,
    Known(u16),
}

impl Circuit<'_> {
    fn read(&self, source: Source, states: &mut [State]) -> Result<u16> {
        let name = match source {
            Source::Signal(signal) => return Ok(signal),
            Source::Wire(name) => name,
        };
        let wire = self.wires.lookup(name)?;
        match states[wire] {
            State::Known(signal) => return Ok(signal),
            State::Waiting => return Err(Error::at(name, "this wire feeds itself, in a loop")),
            State::Unknown => states[wire] = State::Waiting,
        }
        let mut read = |source| self.read(source, states);
        let signal = match self.gates[wire] {
            Gate::Direct(a) => read(a)?,
            Gate::Not(a) => !read(a)?,
            Gate::And(a, b) => read(a)? & read(b)?,
            Gate::Or(a, b) => read(a)? | read(b)?,
            Gate::LeftShift(a, b) => read(a)?.unbounded_shl(read(b)?.into()),
            Gate::RightShift(a, b) => read(a)?.unbounded_shr(read(b)?.into()),
        };
        states[wire] = State::Known(signal);
        Ok(signal)
    }
}

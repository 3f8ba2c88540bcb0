//! Pulse Propagation
//!
//! A button sends a low pulse into a circuit of modules. A module sends each of its pulses along all
//! of its wires, and pulses arrive in the order in which they were sent.
//!
//! - The broadcaster passes on what it gets from the button.
//! - A flip-flop (`%`) ignores a high pulse. On a low one it switches. Then it sends high if it is
//!   on, and low if it is off.
//! - A conjunction (`&`) remembers the last pulse from each input. After every pulse it sends low if
//!   all of those were high, and otherwise high.
//!
//! Part 1 multiplies the numbers of low and high pulses in 1000 presses. Part 2 asks for the first
//! press on which the module `rx` gets a low pulse.
//!
//! Part 1 is a simulation. Part 2 would take trillions of presses, and rests on a structure that the
//! puzzle does not mention: a real circuit is a few binary counters, and `rx` gets its pulse when
//! all of them reset on the same press. `counters.rs` explains that, checks it, and reads off when
//! each one resets. A circuit that is wired in any other way is simulated, up to a limit.

mod circuit;
mod counters;
mod inputs;
mod plain;

use std::collections::VecDeque;

use aoc_core::limit;
use aoc_core::prelude::*;
use num_integer::lcm;

use circuit::{BUTTON_WIRE, Circuit, Kind};

const PRESSES: usize = 1000;
/// A circuit may never come to rest, or never reach `rx`.
const MOST_PULSES: usize = 30_000_000;

#[input]
fn circuit(text: &str) -> Result<Circuit> {
    Circuit::read(text)
}

#[day(20, part = 1, answer = 818290451)]
#[example(answer = 163651095)]
fn low_times_high(circuit: &Circuit) -> Result<u64> {
    let mut simulation = Simulation::new(circuit);
    let mut low = 0;
    let mut high = 0;
    for _ in 0..PRESSES {
        simulation.press(|pulse| if pulse.is_high { high += 1 } else { low += 1 })?;
    }
    Ok(low * high)
}

#[day(20, part = 2, answer = 105388459506703)]
#[example(answer = 15)]
fn presses_for_rx(circuit: &Circuit) -> Result<u128> {
    let rx = circuit.rx.ok_or("there is no `rx`")?;
    if let Some(periods) = counters::periods(circuit, rx) {
        // The first press that is a multiple of every period.
        return Ok(periods.into_iter().fold(1, lcm));
    }

    let mut simulation = Simulation::new(circuit);
    let mut presses = 0;
    let mut has_arrived = false;
    while !has_arrived {
        presses += 1;
        let outcome = simulation.press(|pulse| {
            if circuit.receivers[pulse.wire] == rx && !pulse.is_high {
                has_arrived = true;
            }
        });
        // Once the pulse is there, it does not matter whether the circuit comes to rest.
        if !has_arrived {
            outcome?;
        }
    }
    Ok(presses)
}

#[derive(Clone, Copy)]
struct Pulse {
    wire: usize,
    is_high: bool,
}

struct Simulation<'a> {
    circuit: &'a Circuit,
    /// For each module that is a flip-flop, whether it is on.
    is_on: Vec<bool>,
    /// For each wire into a conjunction, whether its last pulse was high.
    was_high: Vec<bool>,
    /// For each conjunction, how many of its wires were last low.
    low_inputs: Vec<usize>,
    under_way: VecDeque<Pulse>,
    pulses_sent: usize,
}

impl<'a> Simulation<'a> {
    fn new(circuit: &'a Circuit) -> Self {
        let mut low_inputs = vec![0; circuit.modules.len()];
        for &receiver in &circuit.receivers {
            low_inputs[receiver] += 1;
        }
        Self {
            circuit,
            is_on: vec![false; circuit.modules.len()],
            was_high: vec![false; circuit.receivers.len()],
            low_inputs,
            under_way: VecDeque::new(),
            pulses_sent: 0,
        }
    }

    /// Presses the button, and shows each pulse to `watch` in the order in which they were sent.
    fn press(&mut self, mut watch: impl FnMut(Pulse)) -> Result<()> {
        self.under_way.push_back(Pulse { wire: BUTTON_WIRE, is_high: false });
        while let Some(pulse) = self.under_way.pop_front() {
            watch(pulse);
            let receiver = self.circuit.receivers[pulse.wire];
            let Some(is_high) = self.respond(receiver, pulse) else { continue };
            let wires = self.circuit.modules[receiver].wires.clone();
            self.pulses_sent += wires.len();
            limit(
                self.pulses_sent,
                MOST_PULSES,
                "pulses, for a circuit that is no set of counters",
            )?;
            for wire in wires {
                self.under_way.push_back(Pulse { wire, is_high });
            }
        }
        Ok(())
    }

    /// Whether the pulse that the module sends on is high, if it sends one.
    #[inline]
    fn respond(&mut self, module: usize, pulse: Pulse) -> Option<bool> {
        match self.circuit.modules[module].kind {
            Kind::Plain => Some(pulse.is_high),
            Kind::FlipFlop if pulse.is_high => None,
            Kind::FlipFlop => {
                self.is_on[module] = !self.is_on[module];
                Some(self.is_on[module])
            }
            Kind::Conjunction => {
                match (self.was_high[pulse.wire], pulse.is_high) {
                    (false, true) => self.low_inputs[module] -= 1,
                    (true, false) => self.low_inputs[module] += 1,
                    _ => {}
                }
                self.was_high[pulse.wire] = pulse.is_high;
                Some(self.low_inputs[module] > 0)
            }
        }
    }
}

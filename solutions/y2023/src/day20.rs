//! Pulse Propagation: a real circuit is a few binary counters. Each is a chain of flip-flops with a
//! conjunction, its hub, that resets it at some count, and `rx` gets a low pulse when all reset at once.
//! So read the counts off the wiring. A circuit that is wired in any other way is simulated.

mod reference;

use std::collections::VecDeque;

use aoc_core::Names;
use aoc_core::limit;
use aoc_core::prelude::*;
use itertools::Itertools;
use num_integer::lcm;
use rustc_hash::FxHashSet;

const BROADCASTER: usize = 0;
const PRESSES: u64 = 1000;

#[derive(Clone, Copy, Default, PartialEq)]
enum Kind {
    FlipFlop,
    Conjunction,
    #[default]
    Plain,
}

#[derive(Clone, Default)]
struct Module {
    kind: Kind,
    outputs: Vec<usize>,
}

struct Circuit {
    modules: Vec<Module>,
    rx: Option<usize>,
}

#[input]
fn circuit(text: &str) -> Result<Circuit> {
    let lines: Vec<((Kind, &str), Vec<&str>)> = parse!(text, lines("{:module} -> {, ...}"),
        module = one_of("%{name}" => (Kind::FlipFlop, name), "&{name}" => (Kind::Conjunction, name),
            "broadcaster" => (Kind::Plain, "broadcaster")))?;
    let lines =
        lines.into_iter().sorted_by_key(|((kind, _), _)| *kind != Kind::Plain).collect_vec();
    ensure!(lines[BROADCASTER].0.0 == Kind::Plain, "there is no broadcaster");
    let mut names = Names::defined(lines.iter().map(|((_, name), _)| *name))?;
    let mut modules = Vec::new();
    for ((kind, name), outputs) in lines {
        let outputs = outputs.into_iter().map(|name| names.number(name)).collect_vec();
        ensure!(!outputs.is_empty(), "`{name}` has no destination");
        modules.push(Module { kind, outputs });
    }
    modules.resize(names.len(), Module::default());
    Ok(Circuit { modules, rx: names.get("rx") })
}

#[day(20, part = 1, answer = 818290451)]
#[example(answer = 163651095)]
fn low_times_high(circuit: &Circuit) -> Result<u64> {
    let (mut low, mut high) = (0, 0);
    let Some(counts) = counters(circuit).filter(|counts| counts.iter().all(|&n| n > PRESSES))
    else {
        simulate(circuit, |press, _, is_high| {
            *(if is_high { &mut high } else { &mut low }) += u64::from(press <= PRESSES);
            press > PRESSES
        })?;
        return Ok(low * high);
    };
    // No counter resets this early. A bit flips half as often as the one before, and so it goes on to the
    // hub, whose high pulse the inverter turns low, and the last conjunction high again.
    low = PRESSES * (1 + counts.len() as u64);
    for count in counts {
        let (top, hub_outputs) = (count.ilog2(), u64::from(count.ilog2() + 3 - count.count_ones()));
        for bit in 0..=top {
            let (flips, to_hub) = (PRESSES >> bit, count >> bit & 1);
            let outputs = to_hub + u64::from(bit < top);
            low += flips / 2 * outputs + flips * to_hub;
            high += flips.div_ceil(2) * outputs + flips * to_hub * (hub_outputs + 1);
        }
    }
    Ok(low * high)
}

#[day(20, part = 2, answer = 105388459506703)]
#[example(answer = 15)]
fn presses_for_rx(circuit: &Circuit) -> Result<u128> {
    let rx = circuit.rx.ok_or("there is no `rx`")?;
    match counters(circuit) {
        Some(counts) => Ok(counts.into_iter().map(u128::from).fold(1, lcm)),
        None => simulate(circuit, |_, to, is_high| to == rx && !is_high).map(u128::from),
    }
}

/// The count at which each counter resets, if the circuit is counters and nothing else.
fn counters(Circuit { modules, rx }: &Circuit) -> Option<Vec<u64>> {
    let output = |from: usize, kind| {
        modules[from].outputs.iter().copied().find(|&to| modules[to].kind == kind)
    };
    let feeds = |from: usize, to: &[usize]| {
        modules[from].outputs.len() == to.len()
            && to.iter().all(|to| modules[from].outputs.contains(to))
    };
    let rx = rx.filter(|&rx| modules[rx].outputs.is_empty())?;
    let is_last = |module: &Module| module.kind == Kind::Conjunction && module.outputs == [rx];
    let last = modules.iter().position(is_last)?;
    let (mut used, mut counts) = (vec![BROADCASTER, last, rx], Vec::new());
    for &first in &modules[BROADCASTER].outputs {
        let hub = output(first, Kind::Conjunction)?;
        let inverter = output(hub, Kind::Conjunction)?;
        let (mut count, mut reset) = (0, vec![first, inverter]);
        let chain = std::iter::successors(Some(first), |&bit| output(bit, Kind::FlipFlop));
        for (place, bit) in chain.enumerate() {
            // The ones of the count feed the hub, and the hub feeds its zeros.
            let (next, is_one) = (output(bit, Kind::FlipFlop), modules[bit].outputs.contains(&hub));
            let outputs = usize::from(next.is_some()) + usize::from(is_one);
            (place < 64 && modules[bit].outputs.len() == outputs).then_some(())?;
            count |= u64::from(is_one) << place;
            reset.extend((!is_one).then_some(bit));
            used.push(bit);
        }
        let is_counter =
            modules[first].kind == Kind::FlipFlop && feeds(hub, &reset) && feeds(inverter, &[last]);
        counts.push(is_counter.then_some(count)?);
        used.extend([hub, inverter]);
    }
    used.sort_unstable();
    used.into_iter().eq(0..modules.len()).then_some(counts)
}

/// Presses the button until `is_done(press, receiver, is_high)` for some pulse, and gives that press.
fn simulate(circuit: &Circuit, mut is_done: impl FnMut(u64, usize, bool) -> bool) -> Result<u64> {
    let mut is_on = vec![false; circuit.modules.len()];
    let mut low_inputs = vec![FxHashSet::default(); circuit.modules.len()];
    for (from, module) in circuit.modules.iter().enumerate() {
        module.outputs.iter().for_each(|&to| _ = low_inputs[to].insert(from));
    }
    let (mut pulses, mut press, mut sent) = (VecDeque::new(), 0, 0);
    loop {
        press += u64::from(pulses.is_empty());
        let (from, here, is_high) = pulses.pop_front().unwrap_or((BROADCASTER, BROADCASTER, false));
        if is_done(press, here, is_high) {
            return Ok(press);
        }
        let Module { kind, outputs } = &circuit.modules[here];
        is_on[here] = match kind {
            Kind::Plain => is_high,
            Kind::FlipFlop if is_high => continue,
            Kind::FlipFlop => !is_on[here],
            Kind::Conjunction => {
                _ = if is_high {
                    low_inputs[here].remove(&from)
                } else {
                    low_inputs[here].insert(from)
                };
                !low_inputs[here].is_empty()
            }
        };
        pulses.extend(outputs.iter().map(|&to| (here, to, is_on[here])));
        sent += outputs.len() + 1;
        limit(sent, 30_000_000, "pulses, for a circuit that is not a set of binary counters")?;
    }
}

//! Recognises a circuit of binary counters.
//!
//! A chain of flip-flops counts presses in binary, as each sends a low pulse, the carry, when it
//! goes off. One conjunction, the hub, is wired to all of them. This counter has the period 5:
//!
//! ```text
//! broadcaster ──> %a ───> %b ───> %c       the bits worth 1, 2 and 4
//!                 │ ^      ^       │
//!                 v │      │       v
//!                 [       &hub      ] ──> &inverter ──> &last ──> rx
//! ```
//!
//! In binary 5 is 101. The bits that are 1 there, `a` and `c`, feed the hub. It sends its first low
//! pulse when both are on, which is on press 5. That pulse resets the count, within the same press:
//!
//! 1. It goes to the bits that are 0, here `b`, and switches them on. The count is now 111.
//! 2. It goes to the first bit, which adds 1. That carries all the way, and leaves 000.
//!
//! So the hub sends low on every fifth press. The inverter, which is a conjunction with one input,
//! turns that into a high pulse. The reset soon follows it with a low one.
//!
//! Each counter has its own inverter, and they all feed `last`, which must see all of them high at
//! once. A high pulse always comes by the first bit, the hub and the inverter. So those of one press
//! arrive together, before any reset ends them. Thus `rx` gets a low pulse on just those presses that
//! are multiples of every period.

use itertools::Itertools;

use super::circuit::{Circuit, Kind};

const MOST_BITS: usize = 64;

struct Counter {
    period: u128,
    /// Its bits, its hub and its inverter.
    modules: Vec<usize>,
}

/// The period of each counter, if the circuit is counters and nothing else.
pub fn periods(circuit: &Circuit, rx: usize) -> Option<Vec<u128>> {
    let all_modules = 0..circuit.modules.len();
    let last = all_modules.clone().find(|&module| circuit.destinations(module) == [rx])?;
    if circuit.modules[last].kind != Kind::Conjunction || !circuit.destinations(rx).is_empty() {
        return None;
    }

    let mut periods = Vec::new();
    let mut explained = vec![circuit.broadcaster, last, rx];
    for &first_bit in circuit.destinations(circuit.broadcaster) {
        let counter = read_counter(circuit, first_bit, last)?;
        periods.push(counter.period);
        explained.extend(counter.modules);
    }
    // A module with no role, or with two, might disturb the counters.
    explained.sort_unstable();
    if explained.into_iter().eq(all_modules) { Some(periods) } else { None }
}

/// Follows a chain of flip-flops and reads its period, if every wire is as in the diagram above.
fn read_counter(circuit: &Circuit, first_bit: usize, last: usize) -> Option<Counter> {
    if circuit.modules[first_bit].kind != Kind::FlipFlop {
        return None;
    }
    let hub = destination(circuit, first_bit, Kind::Conjunction)?;
    let inverter = destination(circuit, hub, Kind::Conjunction)?;

    let mut counter = Counter { period: 0, modules: vec![hub, inverter] };
    // The `fed_by` lists are what a true counter would have. They are compared with the real wires.
    let mut fed_by_hub = vec![first_bit, inverter];
    let mut bit = first_bit;
    for place in 0..MOST_BITS {
        counter.modules.push(bit);
        let next_bit = destination(circuit, bit, Kind::FlipFlop);
        let mut fed_by_bit = Vec::from_iter(next_bit);
        if circuit.destinations(bit).contains(&hub) {
            counter.period += 1 << place;
            fed_by_bit.push(hub);
        } else {
            fed_by_hub.push(bit);
        }
        if !feeds_just(circuit, bit, &fed_by_bit) {
            return None;
        }
        let Some(next_bit) = next_bit else {
            let resets = feeds_just(circuit, hub, &fed_by_hub);
            let reports = feeds_just(circuit, inverter, &[last]);
            return if resets && reports { Some(counter) } else { None };
        };
        bit = next_bit;
    }
    // The chain is too long, or runs in a circle.
    None
}

/// A module of that kind among those that `from` feeds.
fn destination(circuit: &Circuit, from: usize, kind: Kind) -> Option<usize> {
    circuit.destinations(from).iter().copied().find(|&to| circuit.modules[to].kind == kind)
}

/// Whether `from` feeds these modules, in any order, and no others.
fn feeds_just(circuit: &Circuit, from: usize, expected: &[usize]) -> bool {
    circuit.destinations(from).iter().sorted().eq(expected.iter().sorted())
}

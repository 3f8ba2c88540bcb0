//! Follow the plan of a ripple-carry adder from the lowest bit, until a gate that it needs is not
//! there. Try each swap that would mend that fault, and follow the plan again.

use aoc_core::prelude::*;
use itertools::Itertools;
use rustc_hash::FxHashMap;

use super::Logic::{self, And, Or, Xor};
use super::{Device, Source};

const SWAPS: usize = 4;

type Swap = [usize; 2];

struct Adder<'a> {
    sources: &'a [Source],
    /// The output of each gate, by its logic and its inputs in order.
    outputs: FxHashMap<(Logic, usize, usize), usize>,
    numbers: [Vec<usize>; 3],
}

enum Fault {
    /// A bit of the sum is on the first wire, and belongs on the second.
    Misplaced(Swap),
    /// No gate of this kind reads these two wires.
    NoGate(Logic, usize, usize),
}

pub fn swapped_wires(device: &Device) -> Result<Vec<usize>> {
    let gate = |(wire, source): (usize, &Source)| match *source {
        Source::Gate(logic, a, b) => Some(((logic, a.min(b), a.max(b)), wire)),
        Source::Value(_) => None,
    };
    let outputs: FxHashMap<_, _> = device.sources.iter().enumerate().filter_map(gate).collect();
    let [x, y, z] = [device.bits('x')?, device.bits('y')?, device.bits('z')?];
    let has_parts =
        y.len() == x.len() && z.len() == x.len() + 1 && outputs.len() == 5 * x.len() - 3;
    ensure!(has_parts, "these are not the wires and gates of a ripple-carry adder");

    let adder = Adder { sources: &device.sources, outputs, numbers: [x, y, z] };
    let swaps = adder.repair(Vec::new()).ok_or("no four swaps make this a ripple-carry adder")?;
    ensure!(swaps.len() == SWAPS, "{} swaps mend the adder, not four", swaps.len());
    Ok(swaps.concat())
}

impl Adder<'_> {
    /// These swaps and more, so that the adder has no fault.
    fn repair(&self, swaps: Vec<Swap>) -> Option<Vec<Swap>> {
        let mends = match self.check(&swaps) {
            Ok(()) => return Some(swaps),
            Err(_) if swaps.len() == SWAPS => return None,
            // A mend is two swaps, and swapping a wire with itself does nothing.
            Err(Fault::Misplaced(swap)) => vec![[swap, [0, 0]]],
            // Some gate of that kind is meant to read them. Most likely it already reads one.
            Err(Fault::NoGate(logic, a, b)) => (self.outputs.keys())
                .filter(|gate| gate.0 == logic)
                .flat_map(|&(_, c, d)| [[[a, c], [b, d]], [[a, d], [b, c]]])
                .sorted_by_key(|mend| mend.iter().all(|[from, to]| from != to))
                .collect(),
        };
        mends.into_iter().find_map(|mend| {
            let more = mend.iter().filter(|[from, to]| from != to);
            let swaps = swaps.iter().chain(more).copied().collect_vec();
            let is_output = |&wire: &usize| matches!(self.sources[wire], Source::Gate(..));
            let wires = swaps.as_flattened();
            let is_allowed =
                swaps.len() <= SWAPS && wires.iter().all(is_output) && wires.iter().all_unique();
            if is_allowed { self.repair(swaps) } else { None }
        })
    }

    /// Each bit adds `x` and `y`, then the carry. Either addition may carry on to the next bit.
    fn check(&self, swaps: &[Swap]) -> std::result::Result<(), Fault> {
        let [x, y, z] = &self.numbers;
        let swapped = |wire| match swaps.iter().find(|swap| swap.contains(&wire)) {
            Some([a, b]) => a + b - wire,
            None => wire,
        };
        let gate = |logic, a: usize, b: usize| {
            let output = self.outputs.get(&(logic, a.min(b), a.max(b)));
            output.map(|&wire| swapped(wire)).ok_or(Fault::NoGate(logic, a, b))
        };
        let is_bit = |wire, bit: usize| {
            if wire == z[bit] { Ok(()) } else { Err(Fault::Misplaced([wire, z[bit]])) }
        };

        is_bit(gate(Xor, x[0], y[0])?, 0)?;
        let mut carry = gate(And, x[0], y[0])?;
        for bit in 1..x.len() {
            let (one, both) = (gate(Xor, x[bit], y[bit])?, gate(And, x[bit], y[bit])?);
            is_bit(gate(Xor, one, carry)?, bit)?;
            carry = gate(Or, both, gate(And, one, carry)?)?;
        }
        is_bit(carry, x.len())
    }
}

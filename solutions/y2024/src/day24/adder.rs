//! The parts of a ripple-carry adder.
//!
//! A half adder is an XOR and an AND that read the same two wires. The XOR gives their sum, and the
//! AND their carry. Bit 0 needs just one. Every higher bit has two, and an OR for their carries:
//!
//! ```text
//!     carry from below ───────────────┐
//!                                     ├─ second ─┬─ sum ───────────── z
//!     x ─┐           ┌─ sum ──────────┘          └─ carry ─┐
//!        ├─ first ───┤                                     ├─ OR ──── carry to the next bit
//!     y ─┘           └─ carry ─────────────────────────────┘
//! ```
//!
//! The last carry is the top bit of `z`.
//!
//! Swaps change only the outputs of gates. So the parts can be told by their logic and their
//! inputs, whatever has been swapped. A first half adder even shows which bit it belongs to.

use aoc_core::prelude::*;
use rustc_hash::FxHashMap;

use super::{Device, Logic, Source, Wire};

const NOT_AN_ADDER: &str = "these are not the wires and gates of a ripple-carry adder";

/// The outputs of all parts are as the input has them, and so may be swapped.
pub struct Adder {
    /// The half adders that read `x` and `y`, lowest bit first.
    pub firsts: Vec<HalfAdder>,
    /// The other half adders, in no particular order.
    pub seconds: Vec<HalfAdder>,
    pub ors: Vec<OrGate>,
    pub z: Vec<Wire>,
    /// For each wire, whether it comes from a gate, and so can be swapped.
    pub is_output: Vec<bool>,
}

pub struct HalfAdder {
    pub inputs: [Wire; 2],
    pub sum: Wire,
    pub carry: Wire,
}

pub struct OrGate {
    pub inputs: [Wire; 2],
    pub output: Wire,
}

/// What a wire leads to.
#[derive(Clone, Copy, PartialEq)]
enum Use {
    BitOfSum,
    Or,
    /// A second half adder. The top bit of `z` counts too, as it takes a carry.
    Addition,
}

impl Adder {
    pub fn of(device: &Device) -> Result<Self> {
        let x = device.bits_of('x')?;
        let y = device.bits_of('y')?;
        let z = device.bits_of('z')?;
        ensure!(y.len() == x.len() && z.len() == x.len() + 1, "{NOT_AN_ADDER}");

        let mut xors = FxHashMap::default();
        let mut ands = FxHashMap::default();
        let mut ors = Vec::new();
        for (output, &source) in device.sources.iter().enumerate() {
            let Source::Gate(logic, inputs) = source else { continue };
            let twin = match logic {
                Logic::Xor => xors.insert(in_order(inputs), output),
                Logic::And => ands.insert(in_order(inputs), output),
                Logic::Or => {
                    ors.push(OrGate { inputs, output });
                    None
                }
            };
            ensure!(twin.is_none(), "{NOT_AN_ADDER}");
        }
        let half_adders = 2 * x.len() - 1;
        ensure!(xors.len() == half_adders && ands.len() == half_adders, "{NOT_AN_ADDER}");
        ensure!(ors.len() == x.len() - 1, "{NOT_AN_ADDER}");

        let mut firsts = Vec::new();
        for (&x, &y) in x.iter().zip(&y) {
            let inputs = in_order([x, y]);
            let sum = xors.remove(&inputs).ok_or(NOT_AN_ADDER)?;
            let carry = ands.remove(&inputs).ok_or(NOT_AN_ADDER)?;
            firsts.push(HalfAdder { inputs, sum, carry });
        }
        let mut seconds = Vec::new();
        for (inputs, sum) in xors {
            let carry = ands.remove(&inputs).ok_or(NOT_AN_ADDER)?;
            seconds.push(HalfAdder { inputs, sum, carry });
        }
        let is_output = device.sources.iter().map(|source| matches!(source, Source::Gate(..)));
        Ok(Self { firsts, seconds, ors, z, is_output: is_output.collect() })
    }

    /// For each wire, whether it leads to the wrong kind of place, and so must have been swapped.
    ///
    /// In real inputs this finds all eight. It misses a swap of like outputs, such as two carries.
    pub fn misplaced_wires(&self) -> Vec<bool> {
        let mut uses = vec![Use::Addition; self.is_output.len()];
        for &wire in &self.z[..self.firsts.len()] {
            uses[wire] = Use::BitOfSum;
        }
        for wire in self.ors.iter().flat_map(|or| or.inputs) {
            uses[wire] = Use::Or;
        }

        let mut is_misplaced = vec![false; uses.len()];
        let mut expect = |wire: Wire, planned: Use| is_misplaced[wire] = uses[wire] != planned;
        expect(self.firsts[0].sum, Use::BitOfSum);
        expect(self.firsts[0].carry, Use::Addition);
        for first in &self.firsts[1..] {
            expect(first.sum, Use::Addition);
            expect(first.carry, Use::Or);
        }
        for second in &self.seconds {
            expect(second.sum, Use::BitOfSum);
            expect(second.carry, Use::Or);
        }
        for or in &self.ors {
            expect(or.output, Use::Addition);
        }
        is_misplaced
    }
}

/// The order of a gate's inputs means nothing, so it must not matter to a look-up.
fn in_order([a, b]: [Wire; 2]) -> [Wire; 2] {
    [a.min(b), a.max(b)]
}

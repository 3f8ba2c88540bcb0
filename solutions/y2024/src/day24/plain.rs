//! Test the device on many sums, and try each swap that gets more of the low bits right.
//!
//! This knows nothing of how an adder is built, which makes it a check on the solver. It does not
//! try every set of swaps, so unlike the solver it cannot tell whether a repair is the only one.

use aoc_core::prelude::*;
use itertools::Itertools;

use super::{Device, Logic, SWAPS, Source, Wire};

/// A wire's values in 128 tests at once, one in each bit.
type Values = u128;

struct Tests {
    /// The values of each wire of `x` and `y`, and `None` for the others.
    given: Vec<Option<Values>>,
    /// Each wire of `z` with the values that it should have, lowest bit first.
    expected: Vec<(Wire, Values)>,
}

#[day(24, part = 2, variant = "plain", input = super)]
fn swapped_wires(device: &Device) -> Result<String> {
    let tests = Tests::random(device)?;
    let mut swapped = Vec::new();
    ensure!(mend(&mut device.sources.clone(), &mut swapped, &tests), "no four swaps add");
    Ok(swapped.into_iter().map(|wire| device.names[wire]).sorted().join(","))
}

/// Whether more swaps can mend the device. If so, their wires have been added to `swapped`.
fn mend(sources: &mut [Source], swapped: &mut Vec<Wire>, tests: &Tests) -> bool {
    let has_all_swaps = swapped.len() == 2 * SWAPS;
    let Some(wrong_before) = tests.lowest_wrong_bit(sources) else { return has_all_swaps };
    if has_all_swaps {
        return false;
    }
    let is_free =
        |wire: &Wire| matches!(sources[*wire], Source::Gate(..)) && !swapped.contains(wire);
    let free = (0..sources.len()).filter(is_free).collect_vec();
    for [a, b] in free.into_iter().array_combinations() {
        sources.swap(a, b);
        swapped.extend([a, b]);
        let is_better = tests.lowest_wrong_bit(sources).is_none_or(|wrong| wrong > wrong_before);
        if is_better && mend(sources, swapped, tests) {
            return true;
        }
        swapped.truncate(swapped.len() - 2);
        sources.swap(a, b);
    }
    false
}

impl Tests {
    fn random(device: &Device) -> Result<Self> {
        let mut rng = Rng::new(1);
        let mut given = vec![None; device.sources.len()];
        let mut sum = Vec::new();
        let mut carry = 0;
        for (x, y) in device.bits_of('x')?.into_iter().zip(device.bits_of('y')?) {
            let a = random_values(&mut rng);
            let b = random_values(&mut rng);
            given[x] = Some(a);
            given[y] = Some(b);
            sum.push(a ^ b ^ carry);
            // There is a carry wherever at least two of the three are 1.
            carry = (a & b) | (a & carry) | (b & carry);
        }
        sum.push(carry);
        Ok(Self { given, expected: device.bits_of('z')?.into_iter().zip(sum).collect() })
    }

    fn lowest_wrong_bit(&self, sources: &[Source]) -> Option<usize> {
        let known = self.given.clone();
        let mut run = Run { sources, known, is_entered: vec![false; sources.len()] };
        self.expected.iter().position(|&(wire, values)| run.values(wire) != Some(values))
    }
}

fn random_values(rng: &mut Rng) -> Values {
    (0..Values::BITS).filter(|_| rng.chance(0.5)).map(|test| 1 << test).sum()
}

/// The tests on their way through one wiring of the gates.
struct Run<'a> {
    sources: &'a [Source],
    known: Vec<Option<Values>>,
    is_entered: Vec<bool>,
}

impl Run<'_> {
    /// `None` if the wire depends on a loop: its gate is then entered again before it is known.
    fn values(&mut self, wire: Wire) -> Option<Values> {
        if let Source::Gate(logic, [a, b]) = self.sources[wire]
            && !self.is_entered[wire]
        {
            self.is_entered[wire] = true;
            let a = self.values(a)?;
            let b = self.values(b)?;
            self.known[wire] = Some(match logic {
                Logic::And => a & b,
                Logic::Or => a | b,
                Logic::Xor => a ^ b,
            });
        }
        self.known[wire]
    }
}

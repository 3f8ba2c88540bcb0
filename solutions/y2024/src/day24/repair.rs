//! Builds the adder from its parts, from the lowest bit up, in every way that few swaps allow.
//!
//! Each bit needs a second half adder and an OR, and we try all that there are. A choice says which
//! wires certain outputs must drive. If an output is written with that wire already, it is free.
//! If it is written with another, the two wires must be a swapped pair.
//!
//! Nearly every wrong choice fails at once, as there are no wires to spare for it. Four swaps move
//! eight wires, and those that are plainly misplaced have to be among them.

use aoc_core::{limit, prelude::*};

use super::Wire;
use super::adder::Adder;

const MOST_TRIES: usize = 100_000_000;

/// The sets of wires that mend the adder by up to so many swaps. The search stops at the second.
pub fn repairs(adder: &Adder, swaps: usize) -> Result<Vec<Vec<Wire>>> {
    let is_misplaced = adder.misplaced_wires();
    let misplaced = is_misplaced.iter().filter(|&&is_misplaced| is_misplaced).count();
    let Some(spare) = (2 * swaps).checked_sub(misplaced) else { return Ok(Vec::new()) };

    // The wires of `x` and `y` are settled from the start.
    let partner = |(wire, &is_output): (Wire, &bool)| if is_output { None } else { Some(wire) };
    let partners = adder.is_output.iter().enumerate().map(partner).collect();
    let wiring = Wiring { partners, settled: Vec::new(), is_misplaced, spare };
    let mut search = Search { adder, wiring, found: Vec::new(), tries: 0 };

    let lowest = &adder.firsts[0];
    if search.wiring.connect(lowest.sum, adder.z[0]) {
        search.choose_half_adder(1, lowest.carry)?;
    }
    Ok(search.found)
}

struct Search<'a> {
    adder: &'a Adder,
    wiring: Wiring,
    found: Vec<Vec<Wire>>,
    tries: usize,
}

impl Search<'_> {
    /// Builds this bit and all above it. `carry` is the output that carries from the bit below.
    fn choose_half_adder(&mut self, bit: usize, carry: Wire) -> Result<()> {
        let adder = self.adder;
        let Some(first) = adder.firsts.get(bit) else {
            self.finish(carry);
            return Ok(());
        };
        self.tries += 2 * (adder.seconds.len() + adder.ors.len());
        limit(self.tries, MOST_TRIES, "tries at connecting gates")?;

        let before = self.wiring.checkpoint();
        for second in &adder.seconds {
            for inputs in either_way(second.inputs) {
                if self.wiring.connect_both([first.sum, carry], inputs)
                    && self.wiring.connect(second.sum, adder.z[bit])
                {
                    self.choose_or(bit, [first.carry, second.carry])?;
                }
                self.wiring.go_back(before);
            }
        }
        Ok(())
    }

    /// Joins the two carries of this bit, and goes on to the next.
    fn choose_or(&mut self, bit: usize, carries: [Wire; 2]) -> Result<()> {
        let before = self.wiring.checkpoint();
        for or in &self.adder.ors {
            for inputs in either_way(or.inputs) {
                let is_undecided = self.found.len() < 2;
                if is_undecided && self.wiring.connect_both(carries, inputs) {
                    self.choose_half_adder(bit + 1, or.output)?;
                }
                self.wiring.go_back(before);
            }
        }
        Ok(())
    }

    fn finish(&mut self, last_carry: Wire) {
        let top_bit = self.adder.z[self.adder.firsts.len()];
        if self.wiring.connect(last_carry, top_bit) {
            // The same wires in other pairs are still the same answer.
            let wires = self.wiring.swapped_wires();
            if !self.found.contains(&wires) {
                self.found.push(wires);
            }
        }
    }
}

fn either_way([a, b]: [Wire; 2]) -> [[Wire; 2]; 2] {
    [[a, b], [b, a]]
}

/// What the choices so far say about the swaps.
struct Wiring {
    /// The wire that each is swapped with: itself if it stays, and `None` if that is still open.
    partners: Vec<Option<Wire>>,
    /// The wires that have been given a partner, oldest first, so that this can be undone.
    settled: Vec<Wire>,
    is_misplaced: Vec<bool>,
    /// How many more wires may be swapped, besides the misplaced ones.
    spare: usize,
}

#[derive(Clone, Copy)]
struct Checkpoint {
    settled: usize,
    spare: usize,
}

impl Wiring {
    /// Has the gate that is written with `output` drive `wire`, and says if that was possible.
    fn connect(&mut self, output: Wire, wire: Wire) -> bool {
        if self.partners[output].is_some() || self.partners[wire].is_some() {
            return self.partners[output] == Some(wire);
        }
        if output != wire {
            let cost = [output, wire].into_iter().filter(|&it| !self.is_misplaced[it]).count();
            if cost > self.spare {
                return false;
            }
            self.spare -= cost;
        }
        self.partners[output] = Some(wire);
        self.partners[wire] = Some(output);
        self.settled.extend([output, wire]);
        true
    }

    /// Connects two outputs to the two inputs of a part.
    fn connect_both(&mut self, outputs: [Wire; 2], inputs: [Wire; 2]) -> bool {
        // Swapping the inputs of one part with each other changes nothing, so it mends nothing.
        let is_idle_swap = outputs == [inputs[1], inputs[0]];
        !is_idle_swap && self.connect(outputs[0], inputs[0]) && self.connect(outputs[1], inputs[1])
    }

    fn checkpoint(&self) -> Checkpoint {
        Checkpoint { settled: self.settled.len(), spare: self.spare }
    }

    fn go_back(&mut self, to: Checkpoint) {
        for &wire in &self.settled[to.settled..] {
            self.partners[wire] = None;
        }
        self.settled.truncate(to.settled);
        self.spare = to.spare;
    }

    fn swapped_wires(&self) -> Vec<Wire> {
        let is_swapped = |&wire: &Wire| self.partners[wire].is_some_and(|partner| partner != wire);
        (0..self.partners.len()).filter(is_swapped).collect()
    }
}

//! Part 2: the cheapest solution of linear equations in whole numbers. Textbooks call the problem an integer
//! program, and this method branch and cut.
//!
//! The idea is to start with an answer that is too good, and to put right what is wrong with it, always in the
//! cheapest way. We call that answer the *tip*. Each way in which it can still change is an *edge*, such as
//! "press a once more and b once less". Together they are a `Cone`. To *slide* is to move the tip along an edge.
//!
//! The tip starts with no presses at all, and may have three kinds of fault:
//!
//! 1. A joltage is not at its level. Slide the tip until it is, and never change that joltage again.
//! 2. A button is pressed fewer than zero times. Slide until it is at zero.
//! 3. A button is pressed a fractional number of times, say 2½. Slide past that point, by no more than any
//!    whole solution would have to (a cut). Or else try "at most 2" and "at least 3" apart (a branch).
//!
//! No slide skips a solution, so a tip with no fault is the best one. For the machine `(0,1) (0) (1) {5,3}`,
//! with the buttons a, b and c:
//!
//! ```text
//!                 tip           what it can still do
//! start           nothing       +a     +b     +c
//! a + b = 5       b = 5         +a −b         +c         +b is used up, and +a now has to undo a b
//! a + c = 3       a = 3, b = 2                +c −a +b   +a −b was the cheapest way: it adds no press
//! ```
//!
//! That tip is whole and not negative, so the answer is 5.

use aoc_core::prelude::*;
use aoc_core::{limit, set_bits};

use super::Machine;
use super::cone::{Cone, TOTAL};

/// Cuts settle nearly every machine, but make the cone's numbers grow. Past this size, the search branches
/// instead. Both are exact, so the size does not change the answer.
const LARGEST_TO_CUT: i64 = 2000;

pub fn fewest_presses(machine: &Machine, most_steps: usize) -> Result<Option<i64>> {
    let Some(cone) = meet_levels(machine) else { return Ok(None) };
    let buttons = 1..=machine.buttons.len();
    let bounds = buttons.map(|entry| Bound::at_least(entry, 0)).collect();

    let mut pending = vec![Branch { cone, bounds }];
    let mut fewest = None;
    let mut steps = 0;
    while let Some(mut branch) = pending.pop() {
        // The tip only gets dearer, so a branch is over once it cannot save a whole press.
        while fewest.is_none_or(|fewest| branch.cone.costs_at_most(fewest - 1)) {
            steps += branch.cone.size();
            limit(steps, most_steps, "steps of search for one machine")?;
            match branch.mend_one_fault() {
                Outcome::Moved => {}
                Outcome::Split(other) => pending.push(other),
                Outcome::Solved(presses) => fewest = Some(presses),
                Outcome::Impossible => break,
            }
        }
    }
    Ok(fewest)
}

/// The cone in which every joltage is at its level, though presses may be negative or fractions.
fn meet_levels(machine: &Machine) -> Option<Cone> {
    let mut cone = Cone::new(machine.buttons.len());
    for (light, &level) in machine.joltages.iter().enumerate() {
        let wired = entries_wired_to(light, machine);
        let joltage = |presses: &[i64]| set_bits(wired).map(|entry| presses[entry]).sum::<i64>();
        let lack = level * cone.denominator() - joltage(cone.tip());

        // Slide up to a level that is higher, and down to one that is lower. A joltage that is right already
        // must be kept from changing too, so it gets a slide of no length in either direction.
        let has_slid = (lack >= 0 && cone.slide(joltage, lack))
            || (lack <= 0 && cone.slide(|edge| -joltage(edge), -lack));
        if has_slid {
            cone.drop_edge_of_last_slide();
        } else if lack != 0 {
            return None;
        }
    }
    Some(cone)
}

/// A bit for each entry, in a list of presses, whose button raises this light's joltage.
fn entries_wired_to(light: usize, machine: &Machine) -> u64 {
    let mut entries = 0;
    for (entry, wires) in (1..).zip(&machine.buttons) {
        let is_wired = (wires >> light) & 1;
        entries |= is_wired << entry;
    }
    entries
}

/// One entry of the presses, times `sign`, must be at least `least`. So a sign of −1 makes an upper bound.
#[derive(Clone, Copy)]
struct Bound {
    entry: usize,
    sign: i64,
    least: i64,
}

impl Bound {
    fn at_least(entry: usize, presses: i64) -> Self {
        Self { entry, sign: 1, least: presses }
    }

    fn at_most(entry: usize, presses: i64) -> Self {
        Self { entry, sign: -1, least: -presses }
    }

    fn measure(self, presses: &[i64]) -> i64 {
        self.sign * presses[self.entry]
    }

    /// By how much the tip falls short of this bound, over the denominator. Zero or less means that it keeps it.
    fn lack(self, cone: &Cone) -> i64 {
        self.least * cone.denominator() - self.measure(cone.tip())
    }
}

/// The solutions in a cone that keep some bounds.
#[derive(Clone)]
struct Branch {
    cone: Cone,
    bounds: Vec<Bound>,
}

enum Outcome {
    Moved,
    /// This branch goes on with some of its solutions, and here are the others.
    Split(Branch),
    Solved(i64),
    Impossible,
}

impl Branch {
    fn mend_one_fault(&mut self) -> Outcome {
        let worst = self.bounds.iter().copied().max_by_key(|bound| bound.lack(&self.cone));
        if let Some(bound) = worst
            && bound.lack(&self.cone) > 0
        {
            return self.slide(|edge| bound.measure(edge), bound.lack(&self.cone));
        }

        // Every bound is kept, so the only fault left is a fraction.
        let denominator = self.cone.denominator();
        let tip = self.cone.tip();
        let Some(entry) = tip.iter().position(|presses| presses % denominator != 0) else {
            return Outcome::Solved(tip[TOTAL] / denominator);
        };
        let whole = tip[entry] / denominator;
        let fraction = tip[entry] % denominator;

        if self.cone.has_number_over(LARGEST_TO_CUT) {
            let mut other = self.clone();
            other.tighten(Bound::at_least(entry, whole + 1));
            self.tighten(Bound::at_most(entry, whole));
            return Outcome::Split(other);
        }
        // Gomory's cut. Say that the entry is 2¾, and look only at fractions. Adding ½ is then the same as
        // taking off ½, and adding 1¾ the same as taking off ¼. So every step along an edge takes off some
        // fraction, or nothing. A solution is a whole number, so its steps must take off ¾, or 1¾, or
        // more. Asking for at least ¾ therefore loses no solution, but does rule out the present tip.
        let taken_off = |edge: &[i64]| (-edge[entry]).rem_euclid(denominator);
        self.slide(taken_off, fraction)
    }

    fn slide(&mut self, gain: impl Fn(&[i64]) -> i64, lack: i64) -> Outcome {
        if self.cone.slide(gain, lack) { Outcome::Moved } else { Outcome::Impossible }
    }

    /// Puts a bound in place of any looser one on the same side of its entry.
    fn tighten(&mut self, bound: Bound) {
        self.bounds.retain(|old| old.entry != bound.entry || old.sign != bound.sign);
        self.bounds.push(bound);
    }
}

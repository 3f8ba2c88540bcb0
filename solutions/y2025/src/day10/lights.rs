//! Part 1: Gaussian elimination, with exclusive or in place of subtraction.
//!
//! A second press undoes the first, so a solution is a set of buttons. Trying every set would do for real
//! machines. Elimination is quicker. It takes the buttons one by one, and combines each with earlier ones into
//! a set of one of two kinds:
//!
//! - A *switch* is our way to toggle one light. It may toggle higher lights too, but no lower one.
//! - An *idle set* changes no light at all.
//!
//! The switches give one solution. Every other is that one with some of the idle sets pressed on top.
//!
//! With the buttons a = (0,1), b = (0) and c = (1):
//!
//! ```text
//! a toggles 0 and 1.                                      It is how we switch light 0.
//! b toggles 0. Press a too, and only 1 is toggled.        a b is how we switch light 1.
//! c toggles 1. Press a b too, and nothing is toggled.     a b c is idle.
//! ```
//!
//! For `[#.]`, switch light 0 with a, and light 1 back off with a b, which leaves just b. The only other
//! solution is b with the idle a b c on top: a c.

use aoc_core::limit;
use aoc_core::prelude::*;

use super::{List, Machine};

/// Some buttons, and the lights that they toggle between them.
#[derive(Clone, Copy)]
struct Combination {
    buttons: u64,
    lights: u64,
}

impl Combination {
    /// Adds switches until none of their lights is toggled any more.
    ///
    /// A switch's light is the lowest that it toggles. No later switch touches that one, so one pass will do.
    fn cleared_by(mut self, switches: &[Self]) -> Self {
        for switch in switches {
            let its_light = 1 << switch.lights.trailing_zeros();
            if self.lights & its_light != 0 {
                self.lights ^= switch.lights;
                self.buttons ^= switch.buttons;
            }
        }
        self
    }
}

pub fn fewest_presses(machine: &Machine, most_steps: usize) -> Result<Option<i64>> {
    let mut switches = List::new();
    let mut idle_sets = List::new();
    for (button, &lights) in machine.buttons.iter().enumerate() {
        let rest = Combination { buttons: 1 << button, lights }.cleared_by(&switches);
        if rest.lights == 0 {
            idle_sets.push(rest.buttons);
        } else {
            switches.push(rest);
        }
    }

    // The presses that turn the pattern off are the ones that turn it on.
    let solution = Combination { buttons: 0, lights: machine.lights }.cleared_by(&switches);
    if solution.lights != 0 {
        return Ok(None);
    }
    let mut search = Search { fewest: u32::MAX, steps: 0, most_steps };
    search.try_adding(&idle_sets, solution.buttons, 0)?;
    Ok(Some(search.fewest.into()))
}

struct Search {
    fewest: u32,
    steps: usize,
    most_steps: usize,
}

impl Search {
    /// Tries the solution `pressed`, which has had `added` idle sets so far, with every choice of further ones.
    fn try_adding(&mut self, idle_sets: &[u64], pressed: u64, added: u32) -> Result<()> {
        self.steps += 1;
        limit(self.steps, self.most_steps, "steps of search for one machine")?;
        self.fewest = self.fewest.min(pressed.count_ones());
        for (place, set) in idle_sets.iter().enumerate() {
            // Each idle set has a button that is in no other, nor in the first solution. So a solution
            // with n idle sets has at least n presses.
            if added + 1 >= self.fewest {
                break;
            }
            self.try_adding(&idle_sets[place + 1..], pressed ^ set, added + 1)?;
        }
        Ok(())
    }
}

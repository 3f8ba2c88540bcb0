//! Dumbo Octopus: an octopus goes on a stack when it flashes, and is set to 0. No other is at 0
//! during a step, so that also marks it as spent.

mod reference;

use aoc_core::limit;
use aoc_core::prelude::*;

#[input]
fn octopuses(text: &str) -> Result<Grid<u8>> {
    parse!(text, grid(digit))
}

#[day(11, part = 1, answer = 1721, with(steps = 100))]
#[example(answer = 1745)]
fn flashes(octopuses: &Grid<u8>, steps: usize) -> usize {
    let mut cavern = Cavern::new(octopuses);
    (0..steps).map(|_| cavern.step()).sum()
}

#[day(11, part = 2, answer = 197)]
#[example(answer = 166)]
fn first_step_in_unison(octopuses: &Grid<u8>) -> Result<usize> {
    let (mut cavern, count) = (Cavern::new(octopuses), octopuses.cells().len());
    let (mut steps, mut earlier) = (1_usize, Vec::new());
    while cavern.step() < count {
        // Any cycle comes back to a state that was saved at a power of two.
        ensure!(cavern.energy != earlier, "the octopuses never all flash at once");
        if steps.is_power_of_two() {
            earlier.clone_from(&cavern.energy);
        }
        steps += 1;
        limit(steps * count, 500_000_000, "steps times octopuses")?;
    }
    Ok(steps)
}

struct Cavern {
    /// The rows, within a border that stays at 0.
    energy: Vec<u8>,
    width: usize,
    flashing: Vec<usize>,
}

impl Cavern {
    fn new(octopuses: &Grid<u8>) -> Self {
        let energy = octopuses.padded(1, 0);
        Self { width: energy.width(), energy: energy.into_cells(), flashing: Vec::new() }
    }

    /// Plays one step, and counts its flashes.
    fn step(&mut self) -> usize {
        let (width, energy, flashing) = (self.width, &mut self.energy[..], &mut self.flashing);
        let raise = |at: usize, energy: &mut [u8], flashing: &mut Vec<usize>, gain: u8| {
            energy[at] += gain;
            if energy[at] == 10 {
                energy[at] = 0;
                flashing.push(at);
            }
        };
        for row in (width..energy.len() - width).step_by(width) {
            (row + 1..row + width - 1).for_each(|at| raise(at, energy, flashing, 1));
        }
        let mut flashes = 0;
        while let Some(at) = flashing.pop() {
            flashes += 1;
            let (up, down) = (at - width, at + width);
            for near in [up - 1, up, up + 1, at - 1, at + 1, down - 1, down, down + 1] {
                raise(near, energy, flashing, u8::from(energy[near] != 0));
            }
        }
        flashes
    }
}

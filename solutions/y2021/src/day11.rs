//! Dumbo Octopus: in each step every octopus of a grid gains one energy. One that passes 9 flashes,
//! which gives one more to the eight around it, and ends the step at 0. Part 1 counts the flashes of
//! 100 steps. Part 2 asks for the first step in which all flash.
//!
//! An octopus that flashes goes on a stack, until its neighbours have had their share, and is set to 0
//! at once. All others have gained at least one in this step, so 0 also says "has flashed already".
//!
//! Some grids never flash together. That is an error, known when the grid comes back to an earlier
//! state. The limit is 50 million steps times octopuses.

mod inputs;

use aoc_core::limit;
use aoc_core::prelude::*;

const MOST_ENERGY: u8 = 9;
const MOST_WORK: usize = 50_000_000;

#[input]
fn octopuses(text: &str) -> Result<Grid<u8>> {
    parse!(text, grid(digit))
}

#[day(11, part = 1, answer = 1632, with(steps = 100))]
#[example(answer = 1745)]
fn flashes(octopuses: &Grid<u8>, steps: usize) -> Result<usize> {
    limit(steps * octopuses.cells().len(), MOST_WORK, "steps times octopuses")?;
    let mut energy = octopuses.clone();
    Ok((0..steps).map(|_| step(&mut energy)).sum())
}

#[day(11, part = 2, answer = 270)]
#[example(answer = 166)]
fn first_step_in_unison(octopuses: &Grid<u8>) -> Result<usize> {
    let count = octopuses.cells().len();
    let mut energy = octopuses.clone();
    let mut saved = octopuses.clone();
    let mut steps: usize = 1;
    while step(&mut energy) < count {
        // One saved state is enough to notice a cycle. It is renewed after 1, 2, 4, 8... steps, so in
        // the end it lies on the cycle, and is kept for longer than a lap takes.
        ensure!(energy != saved, "the octopuses never all flash at once");
        if steps.is_power_of_two() {
            saved = energy.clone();
        }
        steps += 1;
        limit(steps * count, MOST_WORK, "steps times octopuses")?;
    }
    Ok(steps)
}

/// Plays one step, and counts its flashes.
fn step(energy: &mut Grid<u8>) -> usize {
    let mut flashing = Vec::with_capacity(energy.cells().len());
    for (at, level) in energy.iter_mut() {
        gain(level, at, &mut flashing);
    }
    let mut flashes = 0;
    while let Some(at) = flashing.pop() {
        flashes += 1;
        for near in at.neighbours8() {
            if let Some(level) = energy.get_mut(near)
                && *level != 0
            {
                gain(level, near, &mut flashing);
            }
        }
    }
    flashes
}

fn gain(level: &mut u8, at: Point, flashing: &mut Vec<Point>) {
    *level += 1;
    if *level > MOST_ENERGY {
        *level = 0;
        flashing.push(at);
    }
}

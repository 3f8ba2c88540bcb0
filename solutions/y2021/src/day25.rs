//! Sea Cucumber: two herds live on a floor whose edges meet. In each step all that face east move one
//! place, if that place is free, and then all that face south do. Which is the first step in which
//! none moves?
//!
//! There is no shortcut, so play the steps. A herd moves all at once: first find everyone with a free
//! place ahead, and only then move them. `plain.rs` does so on a grid. [`floor`] does the same with a
//! bit for each cucumber, so that one instruction moves a hundred or more.
//!
//! Herds that never stop are an error, known when the floor comes back to an earlier state. The limit
//! on steps falls with the floor's size. It is about a million for a real one.

mod floor;
mod inputs;
mod plain;

use aoc_core::limit;
use aoc_core::prelude::*;

use floor::Floor;

const MOST_WORK: usize = 500_000_000;

#[input]
fn map(text: &str) -> Result<Grid<u8>> {
    parse!(text, grid(byte_of(">v.")))
}

#[day(25, part = 1, answer = 414)]
#[example(answer = 46)]
fn first_still_step(map: &Grid<u8>) -> Result<usize> {
    let mut floor = Floor::new(map);
    let most_steps = MOST_WORK / floor.work_of_a_step();
    let mut saved = floor.herds().to_vec();
    let mut steps: usize = 1;
    while floor.step() {
        // One saved state is enough to notice a cycle. It is renewed after 1, 2, 4, 8... steps, so in
        // the end it lies on the cycle, and is kept for longer than a lap takes.
        ensure!(floor.herds() != saved, "the sea cucumbers never stop");
        if steps.is_power_of_two() {
            saved = floor.herds().to_vec();
        }
        steps += 1;
        limit(steps, most_steps, "steps for a map of this size")?;
    }
    Ok(steps)
}

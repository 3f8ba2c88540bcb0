//! Hill Climbing Algorithm: on a map of elevations, a step may go up by at most one, and down by
//! any amount. What are the fewest steps to the summit `E`, from `S` and from the best square of
//! the lowest elevation?
//!
//! Every step costs the same, so a breadth-first search finds the fewest. Part 2 has many starts
//! but one end, so search backwards from the end: that gives the steps from every square at once.

mod inputs;
mod plain;
mod show;

use aoc_core::prelude::*;

struct Hill {
    /// From `b'a'` to `b'z'`.
    elevations: Grid<u8>,
    start: Point,
    end: Point,
}

#[input]
fn hill(text: &str) -> Result<Hill> {
    let mut elevations = parse!(text, grid(byte_of("a-zSE")))?;
    let start = elevations.find_only(b'S')?;
    let end = elevations.find_only(b'E')?;
    elevations[start] = b'a';
    elevations[end] = b'z';
    Ok(Hill { elevations, start, end })
}

#[day(12, answer = (428, 412))]
#[example(answer = (27, 26))]
fn fewest_steps(hill: &Hill) -> (Result<u32>, Result<u32>) {
    let steps = steps_to_end(hill);
    let from_any_a = hill.elevations.find_all(b'a').filter_map(|square| steps[square]).min();
    (
        steps[hill.start].ok_or_else(|| "no path leads from S to E".into()),
        from_any_a.ok_or_else(|| "no path leads from elevation a to E".into()),
    )
}

fn steps_to_end(Hill { elevations, end, .. }: &Hill) -> Grid<Option<u32>> {
    // The search runs against the way that we walk, so it goes from a step's `to` to its `from`.
    elevations.distances([*end], |to, from| can_climb(elevations[from], elevations[to]))
}

fn can_climb(from: u8, to: u8) -> bool {
    to <= from + 1
}

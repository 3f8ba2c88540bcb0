//! Hill Climbing Algorithm: one breadth-first search backwards from the best signal gives the
//! steps from every square, so it serves for any start.

mod reference;
mod show;

use aoc_core::prelude::*;

#[derive(Debug)]
struct Hill {
    /// From `b'a'` to `b'z'`.
    elevations: Grid<u8>,
    start: Point,
    end: Point,
}

#[input]
fn hill(text: &str) -> Result<Hill> {
    let mut elevations = parse!(text, grid)?;
    let (start, end) = (elevations.find_only(b'S')?, elevations.find_only(b'E')?);
    (elevations[start], elevations[end]) = (b'a', b'z');
    if let Some(&odd) = elevations.cells().iter().find(|square| !square.is_ascii_lowercase()) {
        bail!("the map holds {:?}, which is no elevation from a to z", char::from(odd));
    }
    Ok(Hill { elevations, start, end })
}

fn can_climb(from: u8, to: u8) -> bool {
    to <= from + 1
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
    elevations.distances([*end], |to, from| can_climb(elevations[from], elevations[to]))
}

//! Hill Climbing Algorithm: one breadth-first search backwards from the best signal gives the
//! steps from every square, so it serves for any start.

mod reference;
mod show;

use aoc_core::prelude::*;
use itertools::Itertools;

#[derive(Debug)]
struct Hill {
    /// From `b'a'` to `b'z'`.
    elevations: Grid<u8>,
    start: Point,
    steps_to_end: Grid<Option<u32>>,
}

#[input]
fn hill(text: &str) -> Result<Hill> {
    let mut elevations = parse!(text, grid)?;
    let start = take_mark(&mut elevations, b'S', b'a')?;
    let end = take_mark(&mut elevations, b'E', b'z')?;
    if let Some(&odd) = elevations.cells().iter().find(|square| !square.is_ascii_lowercase()) {
        bail!("the map holds {:?}, which is no elevation from a to z", char::from(odd));
    }
    let steps_to_end =
        elevations.distances([end], |to, from| can_climb(elevations[from], elevations[to]));
    Ok(Hill { elevations, start, steps_to_end })
}

fn can_climb(from: u8, to: u8) -> bool {
    to <= from + 1
}

/// Finds the one square with `mark`, and writes its elevation there.
fn take_mark(map: &mut Grid<u8>, mark: u8, elevation: u8) -> Result<Point> {
    let Some(square) = map.find_all(mark).exactly_one().ok() else {
        bail!("the map must have exactly one {}", char::from(mark))
    };
    map[square] = elevation;
    Ok(square)
}

#[day(12, part = 1, answer = 428)]
#[example(answer = 27)]
fn from_the_start(hill: &Hill) -> Result<u32> {
    Ok(hill.steps_to_end[hill.start].ok_or("no path leads from S to E")?)
}

#[day(12, part = 2, answer = 412)]
#[example(answer = 26)]
fn from_the_best_start(hill: &Hill) -> Result<u32> {
    let squares = hill.elevations.cells().iter().zip(hill.steps_to_end.cells());
    let routes = squares.filter_map(|(&elevation, steps)| steps.filter(|_| elevation == b'a'));
    Ok(routes.min().ok_or("no path leads from elevation a to E")?)
}

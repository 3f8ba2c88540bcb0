//! Draws the loop at three times the size, where there is room between pipes, and floods the outside.

use aoc_core::prelude::Direction::{Down, Left, Right, Up};
use aoc_core::prelude::*;

pub(super) const PIPES: [(u8, [Direction; 2]); 6] = [
    (b'|', [Up, Down]),
    (b'-', [Left, Right]),
    (b'L', [Up, Right]),
    (b'J', [Up, Left]),
    (b'7', [Down, Left]),
    (b'F', [Down, Right]),
];

#[day(10, variant = "plain")]
fn farthest_and_enclosed(text: &str) -> Result<(u32, usize)> {
    let field = parse!(text, grid)?;
    let start = field.find(b'S').ok_or("there is no S")?;
    let leads = |from: Point, to: Point| match PIPES.iter().find(|(pipe, _)| *pipe == field[from]) {
        Some((_, ways)) => ways.iter().any(|&way| from + way == to),
        None => from == start,
    };
    let are_joined = |a: Point, b: Point| leads(a, b) && leads(b, a);
    let steps = field.distances([start], are_joined);
    let farthest = steps.cells().iter().flatten().copied().max().unwrap_or(0);

    let centre = |tile: Point| tile * 3 + Point::new(1, 1);
    let mut is_pipe = Grid::new(3 * field.width(), 3 * field.height(), false);
    for from in field.points().filter(|&tile| steps[tile].is_some()) {
        is_pipe[centre(from)] = true;
        for to in field.neighbours(from).filter(|&to| are_joined(from, to)) {
            is_pipe[centre(from) + (to - from)] = true;
        }
    }
    let outside = is_pipe.distances([Point::ORIGIN], |_, to| !is_pipe[to]);
    let is_enclosed = |&tile: &Point| steps[tile].is_none() && outside[centre(tile)].is_none();
    Ok((farthest, field.points().filter(is_enclosed).count()))
}

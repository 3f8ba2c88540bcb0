//! Rope Bridge: a knot is at one of nine offsets from the knot ahead, which takes one of nine steps.
//! A table of those 81 cases passes each step down the rope, until a knot stays where it is.

mod reference;
mod show;

use std::array::from_fn;
use std::iter::{once, repeat_n};

use aoc_core::limit;
use aoc_core::prelude::*;
use rustc_hash::FxHashSet;

#[input]
fn motions(text: &str) -> Result<Vec<(Direction, u32)>> {
    let motions: Vec<(Direction, u32)> = parse!(text, lines("{} {}"))?;
    limit(total_steps(&motions), 5_000_000, "steps")?;
    Ok(motions)
}

#[day(9, part = 1, answer = 7012, with(knots = 2))]
#[example(answer = 55)]
#[day(9, part = 2, answer = 3675, with(knots = 10))]
#[example(answer = 15)]
fn tail_visits(motions: &[(Direction, u32)], knots: usize) -> Result<usize> {
    let mut visited = FxHashSet::default();
    visited.reserve(total_steps(motions) as usize);
    // Within the limit on steps, a position fits one word, which is quicker to hash.
    visited.extend(tail_trail(motions, knots)?.map(|Point { x, y }| (x << 32) + y));
    Ok(visited.len())
}

fn total_steps(motions: &[(Direction, u32)]) -> u64 {
    motions.iter().map(|&(_, count)| u64::from(count)).sum()
}

/// Where the last knot starts, and then each place that it moves to.
fn tail_trail(motions: &[(Direction, u32)], knots: usize) -> Result<impl Iterator<Item = Point>> {
    ensure!((1..=100).contains(&knots), "a rope has from 1 to a limit of 100 knots");
    let vectors: [Point; 9] = from_fn(|code| Point::new(code as i64 % 3 - 1, code as i64 / 3 - 1));
    let reactions = vectors.map(|offset| vectors.map(|step| follow(offset + step)));

    let (mut offsets, mut tail) = (vec![code(Point::ORIGIN); knots - 1], Point::ORIGIN);
    let steps = motions.iter().flat_map(|&(way, count)| repeat_n(code(way.step()), count as usize));
    Ok(once(tail).chain(steps.filter_map(move |mut step| {
        for offset in &mut offsets {
            (*offset, step) = reactions[*offset][step];
            if step == code(Point::ORIGIN) {
                return None;
            }
        }
        tail += vectors[step];
        Some(tail)
    })))
}

/// The new offset and the step of a knot, when the knot ahead has moved to `gap` from it.
fn follow(gap: Point) -> (usize, usize) {
    let step = if gap.chebyshev(Point::ORIGIN) > 1 { gap.signum() } else { Point::ORIGIN };
    (code(gap - step), code(step))
}

/// Numbers the nine shortest vectors in reading order.
fn code(vector: Point) -> usize {
    (3 * vector.y + vector.x + 4) as usize
}

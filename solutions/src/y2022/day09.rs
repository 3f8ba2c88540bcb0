//! Rope Bridge: a knot's trail depends only on the trail of the knot ahead, so work down the rope
//! one whole trail at a time. A trail leaves out the steps on which its knot rests.
//!
//! The head may take `MAX_STEPS` steps, and the rope may have `MAX_KNOTS` knots.

use aoc_core::prelude::*;
use rustc_hash::FxHashSet;

const MAX_STEPS: u64 = 5_000_000;
const MAX_KNOTS: usize = 100;

#[input]
fn motions(text: &str) -> Result<Vec<(Direction, u32)>> {
    let motions: Vec<(Direction, u32)> = parse!(text, lines("{} {}"))?;
    let steps: u64 = motions.iter().map(|&(_, steps)| u64::from(steps)).sum();
    ensure!(steps <= MAX_STEPS, "the head takes {steps} steps, and the limit is {MAX_STEPS}");
    Ok(motions)
}

#[day(9, part = 1, answer = 7012, with(knots = 2))]
#[example(answer = 55)]
#[day(9, part = 2, answer = 3675, with(knots = 10))]
#[example(answer = 15)]
fn tail_visits(motions: &[(Direction, u32)], knots: usize) -> Result<usize> {
    Ok(FxHashSet::from_iter(tail_trail(motions, knots)?).len())
}

/// Where the last knot starts, and then each place that it moves to.
fn tail_trail(motions: &[(Direction, u32)], knots: usize) -> Result<Vec<Point>> {
    ensure!((1..=MAX_KNOTS).contains(&knots), "a rope has from 1 to a limit of {MAX_KNOTS} knots");
    let mut trail = vec![Point::ORIGIN];
    for &(direction, steps) in motions {
        let head = trail[trail.len() - 1];
        trail.extend((1..=steps).map(|step| head + direction * step.into()));
    }
    for _ in 1..knots {
        follow(&mut trail);
    }
    Ok(trail)
}

/// Turns a knot's trail into that of the knot behind it.
fn follow(trail: &mut Vec<Point>) {
    trail.dedup_by(|ahead, knot| {
        let touching = ahead.chebyshev(*knot) <= 1;
        *ahead = *knot + (*ahead - *knot).signum();
        touching
    });
}

//! Rope Bridge: the head of a rope follows a list of motions, and each knot trails the one ahead of
//! it. How many positions does the last knot visit, on a rope of 2 knots and on one of 10?
//!
//! All the rules for trailing come down to one. A knot that no longer touches the one ahead takes
//! a step toward it along each axis on which they differ, and that step is the `signum` of the gap.
//! Once a knot stays where it is, so do all behind it.
//!
//! The limits are 2 million steps and 100 knots.

mod inputs;
mod plain;
mod show;

use aoc_core::limit;
use aoc_core::prelude::*;
use rustc_hash::FxHashSet;

const MOST_STEPS: u64 = 2_000_000;
const MOST_KNOTS: usize = 100;

struct Motion {
    way: Direction,
    steps: u32,
}

#[input]
fn motions(text: &str) -> Result<Vec<Motion>> {
    let motions: Vec<Motion> = parse!(text, lines("{way} {steps}" => Motion { way, steps }))?;
    let steps = motions.iter().map(|motion| u64::from(motion.steps)).sum();
    limit(steps, MOST_STEPS, "steps")?;
    Ok(motions)
}

#[day(9, part = 1, answer = 7012, with(knots = 2))]
#[example(answer = 55)]
#[day(9, part = 2, answer = 3675, with(knots = 10))]
#[example(answer = 15)]
fn tail_visits(motions: &[Motion], knots: usize) -> Result<usize> {
    let visited = FxHashSet::from_iter(tail_trail(motions, knots)?);
    Ok(visited.len())
}

/// Where the last knot starts, and then each place that it moves to.
fn tail_trail(motions: &[Motion], knots: usize) -> Result<Vec<Point>> {
    ensure!(knots > 0, "a rope needs a knot");
    limit(knots, MOST_KNOTS, "knots")?;
    let mut rope = vec![Point::ORIGIN; knots];
    let mut trail = vec![Point::ORIGIN];
    for motion in motions {
        for _ in 0..motion.steps {
            if pull(&mut rope, motion.way) {
                trail.push(rope[knots - 1]);
            }
        }
    }
    Ok(trail)
}

/// Moves the head by one step, and tells whether the last knot moved.
fn pull(rope: &mut [Point], way: Direction) -> bool {
    rope[0] += way;
    let mut ahead = rope[0];
    for knot in &mut rope[1..] {
        let is_touching = knot.chebyshev(ahead) <= 1;
        if is_touching {
            return false;
        }
        *knot += (ahead - *knot).signum();
        ahead = *knot;
    }
    true
}

//! Rope Bridge: move the whole rope, one step at a time.

use std::collections::HashSet;

use aoc_core::prelude::*;
use aoc_core::{Unusual, scaled, unusual_inputs};
use itertools::Itertools;

#[generator(9, seed = 1)]
fn motions(rng: &mut Rng, scale: f64) -> String {
    let count = scaled(2000, scale, 2);
    // The motions get longer as they go on.
    let motion = |index: usize| {
        let steps = rng.range(1..=2 + 18 * index / count);
        format!("{} {steps}\n", rng.pick(&['U', 'D', 'L', 'R']))
    };
    (0..count).map(motion).collect()
}

#[day(9, part = 1, variant = "plain", with(knots = 2))]
#[day(9, part = 2, variant = "plain", with(knots = 10))]
fn tail_visits(text: &str, knots: usize) -> Result<usize> {
    ensure!(knots > 0, "a rope needs a knot");
    let mut rope = vec![(0_i64, 0_i64); knots];
    let mut visited = HashSet::from([(0, 0)]);
    for (direction, steps) in text.split_whitespace().tuples() {
        for _ in 0..steps.parse::<u32>()? {
            match direction {
                "U" => rope[0].1 += 1,
                "D" => rope[0].1 -= 1,
                "L" => rope[0].0 -= 1,
                "R" => rope[0].0 += 1,
                _ => return Err(Error::at(direction, "expected a direction")),
            }
            for knot in 1..knots {
                let (dx, dy) = (rope[knot - 1].0 - rope[knot].0, rope[knot - 1].1 - rope[knot].1);
                if dx.abs() == 2 || dy.abs() == 2 {
                    rope[knot].0 += dx.clamp(-1, 1);
                    rope[knot].1 += dy.clamp(-1, 1);
                }
            }
            visited.insert(rope[knots - 1]);
        }
    }
    Ok(visited.len())
}

unusual_inputs!(
    9,
    [
        Unusual::new("R 4000000000").refused(1, "limit of 5000000 steps"),
        Unusual::new("R 1").with("knots", 0).refused(1, "from 1 to"),
        Unusual::new("R 100000\nU 100000").gives(1, 199_999),
        Unusual::new("R 0\nL 2").with("knots", 1).gives(1, 3),
    ]
);

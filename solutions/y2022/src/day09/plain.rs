//! Rope Bridge: move the whole rope, one step at a time.

use std::collections::HashSet;

use aoc_core::prelude::*;
use itertools::Itertools;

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
                let dx = rope[knot - 1].0 - rope[knot].0;
                let dy = rope[knot - 1].1 - rope[knot].1;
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

//! Cut space into ever smaller cubes, always taking the cube that the most bots touch, and of those the nearest.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use aoc_core::{limit, prelude::*};

use super::Bot;

#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Cube {
    bots: usize,
    distance: Reverse<i64>,
    side: Reverse<i64>,
    corner: [i64; 3],
}

fn cube(corner: [i64; 3], side: i64, bots: &[Bot]) -> Cube {
    let gap = |axis: usize, at: i64| (at - at.clamp(corner[axis], corner[axis] + side - 1)).abs();
    let distance = |at: Point3| gap(0, at.x) + gap(1, at.y) + gap(2, at.z);
    let bots = bots.iter().filter(|bot| distance(bot.at) <= bot.radius).count();
    Cube { bots, distance: Reverse(distance(Point3::ORIGIN)), side: Reverse(side), corner }
}

#[day(23, part = 2, variant = "plain", input = super)]
fn distance_to_best_point(bots: &[Bot]) -> Result<i64> {
    const HALF: i64 = 1 << 59;
    let mut queue = BinaryHeap::from([cube([-HALF; 3], 2 * HALF, bots)]);
    while let Some(Cube { distance, side: Reverse(side), corner, .. }) = queue.pop() {
        if side == 1 {
            return Ok(distance.0);
        }
        limit(queue.len() * (bots.len() + 20), 60_000_000, "tests of a bot against a cube")?;
        for eighth in 0..8 {
            let corner = [0, 1, 2].map(|axis| corner[axis] + (eighth >> axis & 1) * side / 2);
            queue.push(cube(corner, side / 2, bots));
        }
    }
    bail!("no bot reaches any point")
}

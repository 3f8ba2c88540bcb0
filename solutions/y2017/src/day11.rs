//! Hex Ed. A child walks over a grid of hexagons. Part 1 asks how many steps from the start it ends, and part 2
//! how far away it ever was.
//!
//! Give each cell two coordinates, along two of the three directions of the grid. A step in the third direction
//! changes both. Then steps add up like points, and the distance has a formula. `Hex` does both.

mod inputs;

use aoc_core::Hex;
use aoc_core::prelude::*;

#[input]
fn steps(text: &str) -> Result<Vec<Hex>> {
    parse!(text, list1(step, ","),
    step = one_of(
        "n" => Hex::new(0, -1), "ne" => Hex::new(1, -1), "se" => Hex::new(1, 0),
        "s" => Hex::new(0, 1), "sw" => Hex::new(-1, 1), "nw" => Hex::new(-1, 0),
    ))
}

#[day(11, answer = (923, 1730))]
#[example(answer = (1, 4))]
fn distances(steps: &[Hex]) -> (i64, i64) {
    let mut at = Hex::ORIGIN;
    let mut furthest = 0;
    for &step in steps {
        at += step;
        furthest = furthest.max(at.distance(Hex::ORIGIN));
    }
    (at.distance(Hex::ORIGIN), furthest)
}

//! A Maze of Twisty Little Cubicles: a formula says which places of an endless office are walls.
//! From (1, 1), find the fewest steps to a target (part 1), and how many places lie within 50 steps
//! (part 2).
//!
//! A breadth-first search meets the places in order of distance, and is stopped once it has told
//! enough. So the office needs no size. Part 1 searches up to two million places.

mod inputs;
mod show;

use aoc_core::prelude::*;
use aoc_core::{breadth_first, limit};

const START: Point = Point::new(1, 1);
const NEAR: u64 = 50;
const MOST_PLACES: usize = 2_000_000;

struct Office {
    favourite: u64,
}

#[input]
fn office(text: &str) -> Result<Office> {
    let office = Office { favourite: parse!(text, u64)? };
    ensure!(office.is_open(START), "with this number, the start is in a wall");
    Ok(office)
}

impl Office {
    fn is_open(&self, Point { x, y }: Point) -> bool {
        if x < 0 || y < 0 {
            return false;
        }
        let sum = (x * x + 3 * x + 2 * x * y + y + y * y) as u128 + u128::from(self.favourite);
        sum.count_ones().is_multiple_of(2)
    }

    /// Each place that can be reached, with its steps from the start, the nearest first.
    fn explore(&self) -> impl Iterator<Item = (Point, u64)> {
        breadth_first([START], |at| at.neighbours().into_iter().filter(|&to| self.is_open(to)))
    }
}

#[day(13, part = 1, answer = 76, with(x = 31, y = 39))]
#[example(answer = 9, with(x = 4, y = 1))]
fn steps_to_target(office: &Office, x: i64, y: i64) -> Result<u64> {
    let target = Point::new(x, y);
    ensure!(office.is_open(target), "the target {target} is in a wall");
    for (searched, (place, steps)) in office.explore().enumerate() {
        if place == target {
            return Ok(steps);
        }
        limit(searched, MOST_PLACES, "places")?;
    }
    bail!("walls shut the start off from {target}")
}

#[day(13, part = 2, answer = 215)]
#[example(answer = 151)]
fn places_nearby(office: &Office) -> usize {
    office.explore().take_while(|&(_, steps)| steps <= NEAR).count()
}

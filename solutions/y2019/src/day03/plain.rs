//! Walks both wires a step at a time.

use aoc_core::limit;
use aoc_core::prelude::*;
use rustc_hash::FxHashMap;

use super::Wire;

#[day(3, variant = "plain", input = super)]
fn nearest_and_soonest(wires: &[Wire; 2]) -> Result<(i64, i64)> {
    let first = first_visits(&wires[0])?;
    let second = first_visits(&wires[1])?;
    let crossings: Vec<&Point> =
        first.keys().filter(|&at| *at != Point::ORIGIN && second.contains_key(at)).collect();
    let nearest = crossings.iter().map(|at| at.taxicab(Point::ORIGIN)).min();
    let soonest = crossings.iter().map(|&at| first[at] + second[at]).min();
    Ok(nearest.zip(soonest).ok_or("the wires never cross")?)
}

fn first_visits(wire: &Wire) -> Result<FxHashMap<Point, i64>> {
    let mut visits = FxHashMap::default();
    let mut at = Point::ORIGIN;
    let mut steps = 0;
    for &(way, length) in wire {
        limit(steps + i64::from(length), 3_000_000, "steps")?;
        for _ in 0..length {
            at += way;
            steps += 1;
            visits.entry(at).or_insert(steps);
        }
    }
    Ok(visits)
}

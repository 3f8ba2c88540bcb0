//! Four-Dimensional Adventure. Points in four dimensions are in one constellation if a chain of steps, each of taxicab
//! length 3 at most, leads from one to the other. The answer is the number of constellations.
//!
//! Each point starts as a set of its own, and the sets of every two that are close are joined. With the points sorted by
//! their first coordinate, only the next few can be close to one.

mod inputs;

use aoc_core::{DisjointSets, Point4, limit, prelude::*};

const CLOSE: i64 = 3;
const MOST_PAIRS: usize = 400_000_000;

#[input]
fn points(text: &str) -> Result<Vec<Point4>> {
    parse!(text, lines("{x},{y},{z},{w}" => Point4::new(x, y, z, w)))
}

#[day(25, part = 1, answer = 410)]
#[example(answer = 4)]
fn constellations(mut points: Vec<Point4>) -> Result<usize> {
    points.sort_unstable();
    points.dedup();
    let end_of_near = |point: &Point4| points.partition_point(|other| other.x <= point.x + CLOSE);
    let ends = Vec::from_iter(points.iter().map(end_of_near));
    let pairs = ends.iter().enumerate().map(|(first, end)| end - first).sum();
    limit(pairs, MOST_PAIRS, "pairs of points")?;

    let mut sets = DisjointSets::new(points.len());
    for (first, end) in ends.into_iter().enumerate() {
        for second in first + 1..end {
            if points[first].taxicab(points[second]) <= CLOSE {
                sets.join(first, second);
            }
        }
    }
    Ok(sets.count())
}

//! Crossed Wires: of the points that two wires share, the one nearest the port, and the one reached in the fewest steps.
//!
//! A straight run of wire is a box one cell thick, and two boxes share a box. That is usually a single point, but it
//! is a line where the wires run along each other. Steps change evenly along that line, so the best point is at one
//! of its ends, or nearest the port. The port itself never counts, which brings in the points beside it.

use aoc_core::limit;
use aoc_core::prelude::*;

mod inputs;
mod plain;

const PORT: Point = Point::ORIGIN;
/// Every run of one wire is compared with every run of the other.
const MOST_RUNS: usize = 5_000;

type Wire = Vec<(Direction, u32)>;

#[input]
fn wires(text: &str) -> Result<[Wire; 2]> {
    parse!(text, lines(list1("{}{:digits}", ",")) as [_; 2])
}

struct Run {
    start: Point,
    steps_before: i64,
    min: Point,
    max: Point,
}

impl Run {
    fn steps_to(&self, point: Point) -> i64 {
        self.steps_before + self.start.taxicab(point)
    }

    fn shared_with(&self, other: &Self) -> Option<Bounds> {
        let min = Point::new(self.min.x.max(other.min.x), self.min.y.max(other.min.y));
        let max = Point::new(self.max.x.min(other.max.x), self.max.y.min(other.max.y));
        (min.x <= max.x && min.y <= max.y).then_some(Bounds { min, max })
    }
}

fn runs(wire: &Wire) -> Result<Vec<Run>> {
    limit(wire.len(), MOST_RUNS, "runs in a wire")?;
    let mut runs = Vec::new();
    let mut start = PORT;
    let mut steps_before = 0;
    for &(way, length) in wire {
        let end = start + way * i64::from(length);
        runs.push(Run { start, steps_before, min: start.min(end), max: start.max(end) });
        start = end;
        steps_before += i64::from(length);
    }
    Ok(runs)
}

/// The points of a shared stretch that may be the best.
fn candidates(shared: Bounds) -> impl Iterator<Item = Point> {
    let Bounds { min, max } = shared;
    let nearest = Point::new(PORT.x.clamp(min.x, max.x), PORT.y.clamp(min.y, max.y));
    let points = [min, max, nearest].into_iter().chain(PORT.neighbours());
    points.filter(move |&point| point != PORT && shared.contains(point))
}

#[day(3, answer = (59, 6092))]
#[example(answer = (5, 18))]
fn nearest_and_soonest(wires: &[Wire; 2]) -> Result<(i64, i64)> {
    let first_runs = runs(&wires[0])?;
    let second_runs = runs(&wires[1])?;
    let mut nearest = i64::MAX;
    let mut soonest = i64::MAX;
    for first in &first_runs {
        for second in &second_runs {
            let Some(shared) = first.shared_with(second) else { continue };
            for point in candidates(shared) {
                nearest = nearest.min(point.taxicab(PORT));
                soonest = soonest.min(first.steps_to(point) + second.steps_to(point));
            }
        }
    }
    ensure!(nearest < i64::MAX, "the wires never cross");
    Ok((nearest, soonest))
}

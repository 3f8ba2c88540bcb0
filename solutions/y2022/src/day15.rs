//! Beacon Exclusion Zone: each sensor reports its nearest beacon, so no other beacon lies within
//! that taxicab distance of it. Part 1 counts the positions in one row that are ruled out. Part 2
//! wants the only position in a square, four million wide, that no sensor covers.
//!
//! A sensor covers a diamond, which meets a row in one range. Part 1 is the union of those ranges.
//!
//! For part 2, turn the plane by 45 degrees: describe a position by its sum `x + y` and its
//! difference `x - y`. A diamond is then an upright square, with a range of each.
//!
//! ```text
//!              |       |   |       |
//!              +-----------+       |
//!   difference |   A   +-----------+      The left and right sides of the squares cut the plane
//!              +-------|---+   B   |      into strips. A square crosses a strip from side to side,
//!              |       +-----------+      or misses it.
//!                       sum
//! ```
//!
//! So a whole strip is as easy as one row: take the union of the squares' differences, and see
//! what is left. There are only about two strips for each sensor. Nothing is assumed about where
//! the gap is or which sensors hem it in, and a second gap is found as surely as the first.
//!
//! Part 2 has a limit of 5,000 sensors.

mod inputs;
mod plain;
mod show;

use std::ops::RangeInclusive;

use aoc_core::prelude::*;
use itertools::Itertools;

const FREQUENCY_PER_COLUMN: i128 = 4_000_000;
const MOST_SENSORS: usize = 5_000;

struct Sensor {
    at: Point,
    beacon: Point,
    /// The distance to its beacon.
    reach: i64,
}

#[input]
fn sensors(text: &str) -> Result<Vec<Sensor>> {
    parse!(text, lines("Sensor at {at:point}: closest beacon is at {beacon:point}"
            => Sensor { at, beacon, reach: at.taxicab(beacon) }),
        point = "x={x}, y={y}" => Point::new(x, y))
}

#[day(15, part = 1, answer = 5702471, with(row = 2000000))]
#[example(answer = 33, with(row = 5))]
fn ruled_out(sensors: &[Sensor], row: i64) -> u64 {
    let mut covered = Intervals::new();
    for sensor in sensors {
        // What is left of the reach after getting to the row. If negative, the range is empty.
        let spare = sensor.reach - (sensor.at.y - row).abs();
        covered.insert(around(sensor.at.x, spare));
    }
    // A known beacon is covered, but its position does hold a beacon.
    let beacons = sensors.iter().map(|sensor| sensor.beacon).filter(|beacon| beacon.y == row);
    covered.len() - beacons.unique().count() as u64
}

#[day(15, part = 2, answer = 12275252887362, with(limit = 4000000))]
#[example(answer = 44000000, with(limit = 15))]
fn tuning_frequency(sensors: &[Sensor], limit: i64) -> Result<i128> {
    let gap = only_gap(sensors, limit)?;
    Ok(i128::from(gap.x) * FREQUENCY_PER_COLUMN + i128::from(gap.y))
}

fn around(centre: i64, reach: i64) -> RangeInclusive<i64> {
    centre - reach..=centre + reach
}

/// The one position with both coordinates from 0 to `limit` that no sensor covers.
fn only_gap(sensors: &[Sensor], limit: i64) -> Result<Point> {
    ensure!(limit >= 0, "the search area is empty, as its limit is negative");
    aoc_core::limit(sensors.len(), MOST_SENSORS, "sensors")?;
    let squares: Vec<Patch> = sensors.iter().map(Patch::covered_by).collect();

    let mut gaps = Vec::new();
    for (cut, next_cut) in cuts(&squares, limit).into_iter().tuple_windows() {
        let crossing = squares.iter().filter(|square| square.sums.contains(&cut));
        let covered: Intervals = crossing.map(|square| square.differences.clone()).collect();
        for differences in covered.gaps(-limit..=limit).ranges() {
            let uncovered = Patch { sums: cut..=next_cut - 1, differences };
            // Two positions are enough to show that there is no single answer.
            gaps.extend(uncovered.positions_up_to(limit).take(2));
        }
        if let [one, another, ..] = gaps[..] {
            bail!("the sensors leave several gaps from 0 to {limit}, such as {one} and {another}");
        }
    }
    gaps.pop().ok_or_else(|| Error::new(format!("the sensors leave no gap from 0 to {limit}")))
}

/// The sum at which each strip starts, in order, and then the first sum past the search area.
fn cuts(squares: &[Patch], limit: i64) -> Vec<i64> {
    let end = 2 * limit + 1;
    let mut cuts = vec![0, end];
    for square in squares {
        cuts.push(*square.sums.start());
        cuts.push(square.sums.end() + 1);
    }
    cuts.retain(|cut| (0..=end).contains(cut));
    cuts.sort_unstable();
    cuts.dedup();
    cuts
}

/// A rectangle in the turned plane: the positions whose `x + y` and `x - y` lie in two ranges.
struct Patch {
    sums: RangeInclusive<i64>,
    differences: RangeInclusive<i64>,
}

impl Patch {
    fn covered_by(&Sensor { at, reach, .. }: &Sensor) -> Self {
        Self { sums: around(at.x + at.y, reach), differences: around(at.x - at.y, reach) }
    }

    /// Turns back: the patch's positions that have both coordinates from 0 to `limit`.
    fn positions_up_to(self, limit: i64) -> impl Iterator<Item = Point> {
        let (low_sum, high_sum) = self.sums.into_inner();
        let (low_difference, high_difference) = self.differences.into_inner();
        // In column `x`, the sum, the difference and the search area each bound `y` on both sides.
        let column = move |x: i64| {
            let top = (low_sum - x).max(x - high_difference).max(0);
            let bottom = (high_sum - x).min(x - low_difference).min(limit);
            (top..=bottom).map(move |y| Point::new(x, y))
        };
        // Millions of columns may be empty, so go straight to the others. Each of the three tops
        // must be at most each of the three bottoms. Solved for `x`, that gives these bounds.
        let left_tip = (low_sum + low_difference + 1).div_euclid(2);
        let right_tip = (high_sum + high_difference).div_euclid(2);
        let first = left_tip.max(low_sum - limit).max(low_difference).max(0);
        let last = right_tip.min(high_difference + limit).min(high_sum).min(limit);
        (first..=last).flat_map(column)
    }
}

//! Beacon Exclusion Zone: along the diagonals `x + y` and `x - y`, each sensor covers a square.
//!
//! The squares' sides cut the plane into strips, within which nothing changes. Walking along each
//! strip gives every uncovered rectangle, and so every uncovered position. Nothing is assumed about
//! where the gap is or which sensors hem it in, and a second gap is found as surely as the first.

mod reference;
mod show;

use std::ops::RangeInclusive;

use aoc_core::prelude::*;
use itertools::Itertools;

#[derive(Debug)]
struct Sensor {
    at: Point,
    beacon: Point,
    reach: i64,
}

#[input]
fn sensors(text: &str) -> Result<Vec<Sensor>> {
    parse!(text, lines("Sensor at {at:point}: closest beacon is at {beacon:point}"
            => Sensor { at, beacon, reach: at.taxicab(beacon) }),
        point = "x={x}, y={y}" => Point::new(x, y))
}

#[day(15, part = 1, answer = 5544491, with(row = 2000000))]
#[example(answer = 33, with(row = 5))]
fn ruled_out(sensors: &[Sensor], row: i64) -> Result<u64> {
    let stretch = |sensor: &Sensor| {
        let spare = sensor.reach - (sensor.at.y - row).abs();
        sensor.at.x - spare..=sensor.at.x + spare
    };
    let covered: Intervals = sensors.iter().map(stretch).collect();
    let beacons = sensors.iter().map(|sensor| sensor.beacon).filter(|beacon| beacon.y == row);
    Ok(covered.len() - beacons.unique().count() as u64)
}

#[day(15, part = 2, answer = 9256318069232, with(limit = 4000000))]
#[example(answer = 44000000, with(limit = 15))]
fn tuning_frequency(sensors: &[Sensor], limit: i64) -> Result<i128> {
    let gap = only_gap(sensors, limit)?;
    Ok(i128::from(gap.x) * 4_000_000 + i128::from(gap.y))
}

/// The positions whose `x + y` and `x - y` lie in two ranges.
struct Patch {
    sums: RangeInclusive<i64>,
    differences: RangeInclusive<i64>,
}

impl Patch {
    /// Those with both coordinates from 0 to `limit`.
    fn within(self, limit: i64) -> impl Iterator<Item = Point> {
        let (low_sum, high_sum) = self.sums.into_inner();
        let (low_difference, high_difference) = self.differences.into_inner();
        // These columns are exactly those in which no lower bound on `y` passes an upper one.
        let first = ((low_sum + low_difference + 1) >> 1).max(low_sum - limit).max(low_difference);
        let last = ((high_sum + high_difference) >> 1).min(high_difference + limit).min(high_sum);
        (first.max(0)..=last.min(limit)).flat_map(move |x| {
            let top = (low_sum - x).max(x - high_difference).max(0);
            let bottom = (high_sum - x).min(x - low_difference).min(limit);
            (top..=bottom).map(move |y| Point::new(x, y))
        })
    }
}

/// The one position from 0 to `limit` that no sensor covers.
fn only_gap(sensors: &[Sensor], limit: i64) -> Result<Point> {
    ensure!(limit >= 0, "the search area is empty, as its limit is negative");
    let square = |&Sensor { at, reach, .. }: &Sensor| {
        let around = |centre: i64| centre - reach..=centre + reach;
        Patch { sums: around(at.x + at.y), differences: around(at.x - at.y) }
    };
    let mut squares = sensors.iter().map(square).collect_vec();
    squares.sort_unstable_by_key(|square| *square.differences.start());
    let sides = squares.iter().flat_map(|square| [*square.sums.start(), square.sums.end() + 1]);
    let inner_sides = sides.filter(|side| (0..=2 * limit).contains(side));
    let cuts = inner_sides.chain([0, 2 * limit + 1]).sorted_unstable().dedup();

    let mut gaps = Vec::new();
    for (cut, next_cut) in cuts.tuple_windows() {
        let mut add = |differences: RangeInclusive<i64>| {
            if !differences.is_empty() {
                gaps.extend(Patch { sums: cut..=next_cut - 1, differences }.within(limit).take(2));
            }
        };
        let mut uncovered = -limit;
        for square in squares.iter().filter(|square| square.sums.contains(&cut)) {
            add(uncovered..=square.differences.start() - 1);
            uncovered = uncovered.max(square.differences.end() + 1);
        }
        add(uncovered..=limit);
        if let [one, another, ..] = gaps[..] {
            bail!("the sensors leave several gaps from 0 to {limit}, such as {one} and {another}");
        }
    }
    gaps.pop().ok_or_else(|| Error::new(format!("the sensors leave no gap from 0 to {limit}")))
}

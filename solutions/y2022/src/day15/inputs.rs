//! Random inputs for this day, and unusual ones with what must come of them.

use std::ops::RangeInclusive;

use aoc_core::prelude::*;
use aoc_core::{Unusual, scaled, unusual_inputs};
use itertools::Itertools;

use super::plain::Report;

const REAL_LIMIT: i64 = 4_000_000;

#[generator(15, seed = 1)]
fn reports(rng: &mut Rng, scale: f64) -> Generated {
    // It takes many sensors to cover the real search area. With fewer, the area is small too.
    let count = scaled(32, scale, 1).min(super::MOST_SENSORS);
    let is_small = count < 28;
    let limit = if is_small { rng.range(0..=7 * count.min(9).isqrt() as i64) } else { REAL_LIMIT };
    let mut reports = loop {
        let attempt = if is_small { scattered(rng, limit) } else { full_size(rng, count) };
        if let Some(reports) = attempt {
            break reports;
        }
    };
    rng.shuffle(&mut reports);
    let generated = Generated::new(listing(&reports));
    if !is_small {
        return generated;
    }
    let row = if rng.chance(0.5) { rng.pick(&reports).beacon.y } else { rng.range(0..=limit) };
    generated.with("row", row).with("limit", limit)
}

/// Random sensors round a gap, which is often on an edge, until they cover all the rest.
fn scattered(rng: &mut Rng, limit: i64) -> Option<Vec<Report>> {
    let mut coordinate = || rng.range(-2..=limit + 2).clamp(0, limit);
    let gap = Point::new(coordinate(), coordinate());
    let area = Bounds { min: Point::ORIGIN, max: Point::new(limit, limit) };
    let mut uncovered = area.points().collect_vec();
    let mut reports: Vec<Report> = Vec::new();
    for _ in 0..300 {
        let sensor = Point::new(rng.range(-6..=limit + 6), rng.range(-6..=limit + 6));
        let reach = (sensor.taxicab(gap) - rng.range(1..=2)).max(0);
        let across = rng.range(-reach..=reach);
        let fresh = sensor + Point::new(across, (reach - across.abs()) * rng.pick(&[-1, 1]));
        let beacons = reports.iter().map(|report| report.beacon).chain([fresh]);
        let beacon = beacons.min_by_key(|&beacon| sensor.taxicab(beacon))?;
        let report = Report { sensor, beacon };
        // No sensor may have a second beacon within its reach.
        let agrees = |other: &Report| {
            other.beacon == beacon || (!other.covers(beacon) && !report.covers(other.beacon))
        };
        let is_useful = reports.is_empty() || uncovered.iter().any(|&at| report.covers(at));
        if is_useful && !report.covers(gap) && reports.iter().all(agrees) {
            uncovered.retain(|&position| !report.covers(position));
            reports.push(report);
            if uncovered == [gap] {
                return Some(reports);
            }
        }
    }
    None
}

/// Sensors all over the search area, if they happen to leave just one gap. As in real reports, one beacon is in the
/// row of part 1, and the gap lies between four sensors that each stop one short of it.
fn full_size(rng: &mut Rng, count: usize) -> Option<Vec<Report>> {
    let gap = within(rng, 600_000..=REAL_LIMIT - 600_000);
    let mut beacons = vec![Point::new(rng.range(0..=REAL_LIMIT), REAL_LIMIT / 2)];
    beacons.extend((0..3).map(|_| within(rng, -1_000_000..=REAL_LIMIT + 1_000_000)));
    let mut reports = Vec::new();
    for (right, down) in [(1, 1), (1, -1), (-1, 1), (-1, -1)] {
        let out = within(rng, 100_000..=600_000);
        let reach = out.x + out.y - 1;
        let across = rng.range(0..=reach);
        let sensor = gap + Point::new(right * out.x, down * out.y);
        let beacon = sensor + Point::new(right * across, down * (reach - across));
        beacons.push(beacon);
        reports.push(Report { sensor, beacon });
    }

    let only_nearest = |sensor: Point| {
        let nearest = beacons.iter().min_set_by_key(|beacon| beacon.taxicab(sensor));
        nearest.into_iter().copied().exactly_one().ok()
    };
    if reports.iter().any(|report| only_nearest(report.sensor) != Some(report.beacon)) {
        return None;
    }
    while reports.len() < count {
        let sensor = within(rng, 0..=REAL_LIMIT);
        let report = Report { sensor, beacon: only_nearest(sensor)? };
        if !report.covers(gap) {
            reports.push(report);
        }
    }
    let sensors = super::sensors(&listing(&reports)).ok()?;
    super::only_gap(&sensors, REAL_LIMIT).is_ok().then_some(reports)
}

fn within(rng: &mut Rng, range: RangeInclusive<i64>) -> Point {
    Point::new(rng.range(range.clone()), rng.range(range))
}

fn listing(reports: &[Report]) -> String {
    let line = |Report { sensor, beacon }: &Report| {
        let [sensor, beacon] = [sensor, beacon].map(|Point { x, y }| format!("x={x}, y={y}"));
        format!("Sensor at {sensor}: closest beacon is at {beacon}\n")
    };
    reports.iter().map(line).collect()
}

/// One sensor at 2,2, whose beacon is in its column.
fn centred(beacon_y: i64) -> Unusual {
    Unusual::new(format!("Sensor at x=2, y=2: closest beacon is at x=2, y={beacon_y}"))
}

unusual_inputs!(
    15,
    [
        centred(5).with("limit", 4).refused(2, "several gaps"),
        centred(5).with("limit", -1).refused(2, "negative"),
        centred(6).with("limit", 2).refused(2, "no gap"),
        centred(i64::MIN).refused(1, "too large"),
        centred(5).with("limit", 3).gives(2, 0),
    ]
);

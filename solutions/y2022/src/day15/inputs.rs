//! Random inputs for this day, and unusual ones with what must come of them.

use aoc_core::prelude::*;
use aoc_core::{Unusual, scaled, unusual_inputs};
use itertools::Itertools;

use super::plain::Report;

const REAL_LIMIT: i64 = 4_000_000;

#[generator(15, seed = 1)]
fn reports(rng: &mut Rng, scale: f64) -> Generated {
    // A lattice that closes round a gap needs four sensors a side. With fewer, the search area is small too.
    let side = scaled(25, scale, 1).isqrt() as i64;
    let is_small = side < 4;
    let limit = if is_small { rng.range(0..=7 * side) } else { REAL_LIMIT };
    let mut reports = loop {
        let attempt = if is_small { scattered(rng, limit) } else { Some(lattice(rng, side - 1)) };
        if let Some(reports) = attempt {
            break reports;
        }
    };
    rng.shuffle(&mut reports);
    let line = |Report { sensor, beacon }: &Report| {
        let [sensor, beacon] = [sensor, beacon].map(|Point { x, y }| format!("x={x}, y={y}"));
        format!("Sensor at {sensor}: closest beacon is at {beacon}\n")
    };
    let generated = Generated::new(reports.iter().map(line).collect::<String>());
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

/// A sensor in each cell of an uneven lattice, with beacons where odd lines cross.
/// A sensor past the middle of its cell, seen from the beacon, covers the whole cell.
/// The gap is where two even lines cross, and the four sensors round it stop one short.
fn lattice(rng: &mut Rng, cells: i64) -> Vec<Report> {
    let pitch = REAL_LIMIT / cells;
    let mut middle = || rng.range(pitch..=REAL_LIMIT - pitch);
    let gap = Point::new(middle(), middle());
    // The beacons round the gap must be an odd distance from it, so the columns are nudged by one.
    let columns = spans(rng, pitch, gap.x, 1);
    let rows = spans(rng, pitch, gap.y, 0);
    let mut reports = Vec::new();
    for (column, row) in columns.iter().cartesian_product(&rows) {
        let beacon = Point::new(column.odd_line, row.odd_line);
        let far_corner = Point::new(column.even_line, row.even_line);
        let mut past_middle = |length: i64| {
            let extra = if far_corner == gap { 0 } else { rng.range(2..=pitch / 8) };
            length / 2 + length.signum() * extra
        };
        let diagonal = far_corner - beacon;
        let sensor = beacon + Point::new(past_middle(diagonal.x), past_middle(diagonal.y));
        reports.push(Report { sensor, beacon });
    }
    reports
}

/// Where the two lines are that bound a column or a row of the lattice.
struct Span {
    odd_line: i64,
    even_line: i64,
}

/// The spans along one axis. Line 0 goes `through` the gap, and the others are an even distance
/// from it, plus the `nudge`.
fn spans(rng: &mut Rng, pitch: i64, through: i64, nudge: i64) -> Vec<Span> {
    let even_pitch = pitch / 2 * 2;
    let mut lines = vec![(0, through)];
    for side in [-1, 1] {
        let mut number = 0;
        let mut at = through;
        while (0..=REAL_LIMIT).contains(&at) {
            number += side;
            let stray = 2 * rng.range(-pitch / 24..=pitch / 24);
            at = through + number * even_pitch + stray + nudge * side;
            lines.push((number, at));
        }
    }
    lines.sort_unstable();
    let mut spans = Vec::new();
    for ((number, line), (_, next_line)) in lines.into_iter().tuple_windows() {
        spans.push(if number % 2 == 0 {
            Span { odd_line: next_line, even_line: line }
        } else {
            Span { odd_line: line, even_line: next_line }
        });
    }
    spans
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

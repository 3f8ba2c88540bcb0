//! Beacon Exclusion Zone, position by position and row by row.

use aoc_core::prelude::*;
use aoc_core::{Unusual, scaled, unusual_inputs};
use itertools::Itertools;

const REAL_LIMIT: i64 = 4_000_000;

/// A sensor and its beacon.
type Report = (Point, Point);

#[generator(15, seed = 1)]
fn reports(rng: &mut Rng, scale: f64) -> Generated {
    // A lattice that closes round a gap needs four sensors a side. With fewer, the search area is small too.
    let side = scaled(25, scale, 1).isqrt() as i64;
    let is_small = side < 4;
    let limit = if is_small { rng.range(0..=7 * side) } else { REAL_LIMIT };
    let mut reports = loop {
        let attempt = if is_small { scattered(rng, limit) } else { lattice(rng, side - 1) };
        if let Some(reports) = attempt {
            break reports;
        }
    };
    rng.shuffle(&mut reports);
    let line = |(sensor, beacon): &Report| {
        let [sensor, beacon] = [sensor, beacon].map(|Point { x, y }| format!("x={x}, y={y}"));
        format!("Sensor at {sensor}: closest beacon is at {beacon}\n")
    };
    let generated = Generated::new(reports.iter().map(line).collect::<String>());
    if !is_small {
        return generated;
    }
    let row = if rng.chance(0.5) { rng.pick(&reports).1.y } else { rng.range(0..=limit) };
    generated.with("row", row).with("limit", limit)
}

fn covers(&(sensor, beacon): &Report, position: Point) -> bool {
    sensor.taxicab(position) <= sensor.taxicab(beacon)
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
        let beacons = reports.iter().map(|report| report.1).chain([fresh]);
        let report = (sensor, beacons.min_by_key(|&beacon| sensor.taxicab(beacon))?);
        let agrees = |other: &Report| {
            other.1 == report.1 || !covers(other, report.1) && !covers(&report, other.1)
        };
        let is_useful = reports.is_empty() || uncovered.iter().any(|&at| covers(&report, at));
        if is_useful && !covers(&report, gap) && reports.iter().all(agrees) {
            uncovered.retain(|&position| !covers(&report, position));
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
fn lattice(rng: &mut Rng, cells: i64) -> Option<Vec<Report>> {
    let pitch = REAL_LIMIT / cells;
    let mut middle = || rng.range(pitch..=REAL_LIMIT - pitch);
    let gap = Point::new(middle(), middle());
    // Lines are an even distance from the gap, apart from the two beside it on one axis.
    let mut lines = |through: i64, odd: i64| {
        let mut lines = vec![(0, through)];
        for side in [-1, 1] {
            let (mut number, mut at) = (0, through);
            while (0..=REAL_LIMIT).contains(&at) {
                number += side;
                let stray = 2 * rng.range(-pitch / 24..=pitch / 24);
                at = through + number * (pitch & !1) + stray + odd * side;
                lines.push((number, at));
            }
        }
        lines.sort_unstable();
        let spans = lines.into_iter().tuple_windows();
        spans.map(|(a, b)| if a.0 % 2 == 0 { (b.1, a.1) } else { (a.1, b.1) }).collect_vec()
    };
    let (columns, rows) = (lines(gap.x, 1), lines(gap.y, 0));
    let mut reports = Vec::new();
    for (&(x, far_x), &(y, far_y)) in columns.iter().cartesian_product(&rows) {
        let (beacon, far) = (Point::new(x, y), Point::new(far_x, far_y));
        let mut past_middle = |span: i64| {
            span / 2 + if far == gap { 0 } else { span.signum() * rng.range(2..=pitch / 8) }
        };
        let offset = Point::new(past_middle(far_x - x), past_middle(far_y - y));
        reports.push((beacon + offset, beacon));
    }
    Some(reports)
}

fn read(text: &str) -> Result<Vec<Report>> {
    let report = |numbers: Vec<i64>| match numbers[..] {
        [x, y, beacon_x, beacon_y] => Ok((Point::new(x, y), Point::new(beacon_x, beacon_y))),
        _ => bail!("a report has four numbers"),
    };
    parse!(text, lines(ints))?.into_iter().map(report).collect()
}

#[day(15, part = 1, variant = "plain", with(row = 2000000))]
fn ruled_out(text: &str, row: i64) -> Result<usize> {
    let mut reports = read(text)?;
    reports.retain(|report| covers(report, Point::new(report.0.x, row)));
    let ends = reports
        .iter()
        .flat_map(|&(sensor, beacon)| [-1, 1].map(|side| sensor.x + side * sensor.taxicab(beacon)));
    let (left, right) = ends.minmax().into_option().unwrap_or_default();
    let is_ruled_out = |&position: &Point| {
        reports.iter().any(|report| covers(report, position))
            && reports.iter().all(|report| report.1 != position)
    };
    Ok((left..=right).map(|x| Point::new(x, row)).filter(is_ruled_out).count())
}

#[day(15, part = 2, variant = "plain", with(limit = 4000000))]
fn tuning_frequency(text: &str, limit: i64) -> Result<i64> {
    let reports = read(text)?.into_iter().sorted();
    let sensors = reports.map(|(sensor, beacon)| (sensor, sensor.taxicab(beacon))).collect_vec();
    // One pass will do: a sensor further right that covers a position reaches further right too.
    let next_uncovered = |from: i64, y: i64| {
        sensors.iter().fold(from, |x, &(sensor, reach)| {
            let spare = reach - (sensor.y - y).abs();
            if (sensor.x - x).abs() <= spare { sensor.x + spare + 1 } else { x }
        })
    };
    let mut found = None;
    for y in 0..=limit {
        let mut x = next_uncovered(0, y);
        while x <= limit {
            ensure!(found.replace(x * 4_000_000 + y).is_none(), "there are several gaps");
            x = next_uncovered(x + 1, y);
        }
    }
    Ok(found.ok_or("there is no gap")?)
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

//! Beacon Exclusion Zone, position by position and row by row.

use aoc_core::prelude::*;
use itertools::Itertools;

#[derive(Clone, Copy)]
pub struct Report {
    pub sensor: Point,
    pub beacon: Point,
}

impl Report {
    fn reach(&self) -> i64 {
        self.sensor.taxicab(self.beacon)
    }

    pub fn covers(&self, position: Point) -> bool {
        self.sensor.taxicab(position) <= self.reach()
    }
}

fn read(text: &str) -> Result<Vec<Report>> {
    let report = |[x, y, beacon_x, beacon_y]: [i64; 4]| Report {
        sensor: Point::new(x, y),
        beacon: Point::new(beacon_x, beacon_y),
    };
    Ok(parse!(text, lines(ints as [i64; 4]))?.into_iter().map(report).collect())
}

#[day(15, part = 1, variant = "plain", with(row = 2000000))]
fn ruled_out(text: &str, row: i64) -> Result<usize> {
    let mut reports = read(text)?;
    reports.retain(|report| report.covers(Point::new(report.sensor.x, row)));
    let left = reports.iter().map(|report| report.sensor.x - report.reach()).min().unwrap_or(0);
    let right = reports.iter().map(|report| report.sensor.x + report.reach()).max().unwrap_or(0);
    let is_ruled_out = |&position: &Point| {
        reports.iter().any(|report| report.covers(position))
            && reports.iter().all(|report| report.beacon != position)
    };
    Ok((left..=right).map(|x| Point::new(x, row)).filter(is_ruled_out).count())
}

#[day(15, part = 2, variant = "plain", with(limit = 4000000))]
fn tuning_frequency(text: &str, limit: i64) -> Result<i64> {
    let mut sensors =
        read(text)?.iter().map(|report| (report.sensor, report.reach())).collect_vec();
    sensors.sort();
    // One pass will do: a sensor further right that covers a position reaches further right too.
    let next_uncovered = |mut x: i64, y: i64| {
        for &(sensor, reach) in &sensors {
            let spare = reach - (sensor.y - y).abs();
            if (sensor.x - x).abs() <= spare {
                x = sensor.x + spare + 1;
            }
        }
        x
    };
    let mut found = None;
    for y in 0..=limit {
        let mut x = next_uncovered(0, y);
        while x <= limit {
            ensure!(found.is_none(), "there are several gaps");
            found = Some(x * 4_000_000 + y);
            x = next_uncovered(x + 1, y);
        }
    }
    Ok(found.ok_or("there is no gap")?)
}

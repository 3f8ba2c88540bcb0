//! Beacon Scanner: scanners stand near the centres of cubes that are joined face to face. Three beacons
//! are near each corner of a cube, so two scanners share the twelve of the face between them.

use aoc_core::prelude::*;
use aoc_core::{Unusual, scaled, unusual_inputs};
use itertools::{Itertools, iproduct};

use super::{RANGE, ROTATIONS};

const SIDE: i64 = 1200;

#[generator(19, seed = 1)]
fn report(rng: &mut Rng, scale: f64) -> String {
    let mut centres = joined_cubes(rng, scaled(32, scale, 2));
    let halves = [-SIDE / 2, SIDE / 2];
    let corners = iproduct!(&centres, halves, halves, halves);
    let mut beacons = Vec::new();
    for corner in corners.map(|(&centre, x, y, z)| centre + Point3::new(x, y, z)).unique() {
        beacons.extend((0..3).map(|_| near(rng, corner, 250)));
    }
    // Each scanner also has a beacon or two of its own.
    for &centre in &centres {
        beacons.extend((0..rng.range(1..=2)).map(|_| near(rng, centre, 90)));
    }

    rng.shuffle(&mut centres);
    let mut reports = Vec::new();
    for (number, &centre) in centres.iter().enumerate() {
        let position = near(rng, centre, 90);
        let rotation = rng.range(0..ROTATIONS);
        let in_range = beacons.iter().filter(|it| it.chebyshev(position) <= RANGE).unique();
        let mut seen = in_range.map(|&beacon| (beacon - position).rotate(rotation)).collect_vec();
        rng.shuffle(&mut seen);
        reports.push(format!("--- scanner {number} ---\n{}\n", seen.iter().join("\n")));
    }
    reports.join("\n")
}

/// The centres of the cubes.
fn joined_cubes(rng: &mut Rng, count: usize) -> Vec<Point3> {
    let mut cubes = vec![Point3::ORIGIN];
    while cubes.len() < count {
        let around = rng.pick(&cubes).neighbours();
        let next = *rng.pick(&around);
        if !cubes.contains(&next) {
            cubes.push(next);
        }
    }
    cubes.into_iter().map(|cube| cube * SIDE).collect()
}

fn near(rng: &mut Rng, centre: Point3, reach: i64) -> Point3 {
    let [x, y, z] = std::array::from_fn(|_| rng.range(-reach..=reach));
    centre + Point3::new(x, y, z)
}

/// Two scanners 5 apart, which both see these beacons.
fn twins(count: i64, beacon: fn(i64) -> Point3) -> String {
    let seen = |shift| (0..count).map(|i| beacon(i) - Point3::new(shift, 0, 0)).join("\n");
    format!("--- scanner 0 ---\n{}\n\n--- scanner 1 ---\n{}", seen(0), seen(5))
}

unusual_inputs!(
    19,
    [
        Unusual::new("--- scanner 0 ---\n1,2,3").gives(1, 1).gives(2, 0),
        Unusual::new(twins(12, |i| Point3::new(i, i * i, 0))).gives(1, 12).gives(2, 5),
        Unusual::new(twins(11, |i| Point3::new(i, i * i, 0))).refused(1, "no chain"),
        Unusual::new(twins(12, |i| Point3::new(i * i, 0, 0))).refused(1, "two ways"),
        Unusual::new("--- scanner 0 ---\n1,2,3\n1,2,3").refused(1, "twice"),
        Unusual::new("--- scanner 0 ---\n1,2,3000").refused(1, "at most 1000"),
        Unusual::new("--- scanner 0 ---\n1,2,3\n\n--- scanner 0 ---\n1,2,3")
            .refused(1, "expected scanner 1"),
        // In a lattice, very many pairs have the same gaps.
        Unusual::new(twins(1000, |i| Point3::new(i % 10, i / 10 % 10, i / 100)))
            .refused(1, "beacons turned")
            .slow(),
    ]
);

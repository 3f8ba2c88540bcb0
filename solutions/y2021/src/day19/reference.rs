//! Beacon Scanner: try every rotation of every scanner, and count the votes for each offset.

use aoc_core::prelude::*;
use aoc_core::{Unusual, scaled, unusual_inputs};
use itertools::{Itertools, iproduct};
use rustc_hash::{FxHashMap, FxHashSet};

use super::Scanner;

/// Scanners are near the centres of joined cubes, and three beacons are near each corner of a cube.
#[generator(19, seed = 1)]
fn report(rng: &mut Rng, scale: f64) -> String {
    let mut cubes = vec![Point3::ORIGIN];
    while cubes.len() < scaled(32, scale, 2) {
        let around = rng.pick(&cubes).neighbours();
        let next = *rng.pick(&around);
        if !cubes.contains(&next) {
            cubes.push(next);
        }
    }
    let corners = iproduct!(&cubes, [-600, 600], [-600, 600], [-600, 600]);
    let corners = corners.map(|(&cube, x, y, z)| cube * 1200 + Point3::new(x, y, z)).unique();
    let mut beacons =
        corners.flat_map(|corner| [corner; 3]).map(|at| near(rng, at, 250)).collect_vec();
    for &cube in &cubes {
        beacons.extend((0..rng.range(1..=2)).map(|_| near(rng, cube * 1200, 90)));
    }
    rng.shuffle(&mut cubes);
    let scanner = |(number, &cube): (usize, &Point3)| {
        let (position, rotation) = (near(rng, cube * 1200, 90), rng.range(0..24));
        let seen = beacons.iter().filter(|beacon| beacon.chebyshev(position) <= 1000).unique();
        let mut seen = seen.map(|&beacon| (beacon - position).rotate(rotation)).collect_vec();
        rng.shuffle(&mut seen);
        format!("--- scanner {number} ---\n{}\n", seen.iter().join("\n"))
    };
    cubes.iter().enumerate().map(scanner).join("\n")
}

fn near(rng: &mut Rng, centre: Point3, reach: i64) -> Point3 {
    let [x, y, z] = [(); 3].map(|()| rng.range(-reach..=reach));
    centre + Point3::new(x, y, z)
}

#[day(19, variant = "plain", input = super)]
fn beacons_and_span(scanners: &[Scanner]) -> Result<(usize, Option<i64>)> {
    let mut placed = vec![(Point3::ORIGIN, scanners[0].clone())];
    let mut lost = scanners[1..].to_vec();
    for done in 0..scanners.len() {
        let known = placed.get(done).ok_or("a scanner cannot be placed")?.1.clone();
        lost.retain(|scanner| fit(scanner, &known).map(|found| placed.push(found)).is_none());
    }
    let beacons: FxHashSet<_> = placed.iter().flat_map(|(_, beacons)| beacons).collect();
    Ok((beacons.len(), iproduct!(&placed, &placed).map(|(a, b)| a.0.taxicab(b.0)).max()))
}

fn fit(scanner: &[Point3], known: &[Point3]) -> Option<(Point3, Scanner)> {
    let mut votes = FxHashMap::default();
    (0..24).find_map(|rotation| {
        votes.clear();
        let turned = scanner.iter().map(|beacon| beacon.rotate(rotation)).collect_vec();
        let position = iproduct!(known, &turned).map(|(&a, &b)| a - b).find(|&offset| {
            *votes.entry(offset).and_modify(|votes| *votes += 1).or_insert(1) >= 12
        })?;
        Some((position, turned.iter().map(|&beacon| position + beacon).collect()))
    })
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
    ]
);

//! Beacon Scanner: try every rotation of every scanner, and count the votes for each offset.

use aoc_core::prelude::*;
use itertools::{Itertools, iproduct};
use rustc_hash::{FxHashMap, FxHashSet};

use super::{ROTATIONS, SHARED, Scanner};

/// A scanner and its beacons, as scanner 0 would see them.
struct Placed {
    position: Point3,
    beacons: Vec<Point3>,
}

#[day(19, variant = "plain", input = super)]
fn beacons_and_span(scanners: &[Scanner]) -> Result<(usize, Option<i64>)> {
    let mut placed = vec![Placed { position: Point3::ORIGIN, beacons: scanners[0].clone() }];
    let mut lost = scanners[1..].iter().collect_vec();
    for done in 0..scanners.len() {
        ensure!(done < placed.len(), "a scanner cannot be placed");
        for scanner in std::mem::take(&mut lost) {
            match fit(scanner, &placed[done].beacons) {
                Some(found) => placed.push(found),
                None => lost.push(scanner),
            }
        }
    }
    let beacons: FxHashSet<&Point3> = placed.iter().flat_map(|it| &it.beacons).collect();
    let span = iproduct!(&placed, &placed).map(|(a, b)| a.position.taxicab(b.position)).max();
    Ok((beacons.len(), span))
}

fn fit(scanner: &[Point3], known: &[Point3]) -> Option<Placed> {
    let mut votes = FxHashMap::<Point3, usize>::default();
    for rotation in 0..ROTATIONS {
        votes.clear();
        let turned = scanner.iter().map(|beacon| beacon.rotate(rotation)).collect_vec();
        for (&beacon, &seen) in iproduct!(known, &turned) {
            // If these two are one beacon, the scanner is here.
            let position = beacon - seen;
            let count = votes.entry(position).or_default();
            *count += 1;
            if *count >= SHARED {
                let beacons = turned.iter().map(|&beacon| position + beacon).collect();
                return Some(Placed { position, beacons });
            }
        }
    }
    None
}

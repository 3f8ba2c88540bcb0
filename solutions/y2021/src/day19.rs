//! Beacon Scanner: each scanner lists the beacons around it, as it sees them. Where the scanners are,
//! and which of 24 ways each is turned, is unknown. Two of them fit together if twelve beacons agree.
//! Part 1 counts all the beacons, and part 2 asks for the largest taxicab distance between scanners.
//!
//! Trying every rotation and offset of every two scanners is slow. But the gaps between two beacons
//! along the axes look the same from any scanner, if we forget their order and their signs:
//!
//! ```text
//! one scanner sees    1,2,3 and 5,0,10      gaps 4, 2, 7
//! another sees        9,9,0 and 2,13,2      gaps 7, 4, 2     perhaps the same two beacons
//! ```
//!
//! So index the pairs of beacons by their sorted gaps. Start from scanner 0, and look up each pair of
//! each scanner that has been placed. A match suggests a placement for another scanner, which holds if
//! twelve beacons then agree.
//!
//! Few pairs have to be in the index. Deal a scanner's beacons into eleven groups: any twelve of them
//! include two of one group. So the pairs within the groups are enough.
//!
//! A scanner that fits in two ways, or in none, is an error. The limits are 10 million pairs of
//! beacons, and 50 million beacons turned while trying placements.

mod inputs;
mod plain;

use aoc_core::limit;
use aoc_core::prelude::*;
use itertools::{Itertools, iproduct};
use rustc_hash::{FxHashMap, FxHashSet};

const SHARED: usize = 12;
const GROUPS: usize = SHARED - 1;
const ROTATIONS: usize = 24;
const RANGE: i64 = 1000;

/// The beacons that a scanner sees.
type Scanner = Vec<Point3>;
type Pair = [Point3; 2];
type Gaps = (i64, i64, i64);

/// How a scanner is turned and where it is, as scanner 0 sees it.
#[derive(Clone, Copy, Default, PartialEq)]
struct Placement {
    rotation: usize,
    position: Point3,
}

impl Placement {
    /// Where scanner 0 would see this beacon.
    fn apply(self, beacon: Point3) -> Point3 {
        self.position + beacon.rotate(self.rotation)
    }
}

/// A pair of beacons, as one scanner sees it.
struct Sighting {
    scanner: usize,
    pair: Pair,
}

#[input]
fn scanners(text: &str) -> Result<Vec<Scanner>> {
    let reports: Vec<(&str, Scanner)> = parse!(text, sections(("--- scanner {:word} ---", lines(beacon))),
    beacon = "{beacon:Point3}" => {
        ensure!(beacon.chebyshev(Point3::ORIGIN) <= RANGE, "a scanner sees at most {RANGE} along an axis");
        beacon
    })?;
    let mut scanners = Vec::new();
    for (number, (label, beacons)) in reports.into_iter().enumerate() {
        if label.parse() != Ok(number) {
            return Err(Error::at(label, format!("expected scanner {number} here")));
        }
        if FxHashSet::from_iter(&beacons).len() < beacons.len() {
            return Err(Error::at(label, "this scanner lists a beacon twice"));
        }
        scanners.push(beacons);
    }
    Ok(scanners)
}

#[day(19, answer = (348, 10661))]
#[example(answer = (39, 1183))]
fn beacons_and_span(scanners: &[Scanner]) -> Result<(usize, Option<i64>)> {
    let mut beacons = FxHashSet::default();
    let mut positions = Vec::new();
    for (number, placement) in place(scanners)?.into_iter().enumerate() {
        let Some(placement) = placement else {
            bail!("no chain of shared beacons leads from scanner 0 to scanner {number}")
        };
        beacons.extend(scanners[number].iter().map(|&beacon| placement.apply(beacon)));
        positions.push(placement.position);
    }
    let span = iproduct!(&positions, &positions).map(|(a, &b)| a.taxicab(b)).max();
    Ok((beacons.len(), span))
}

/// The placement of each scanner that can be reached from scanner 0.
fn place(scanners: &[Scanner]) -> Result<Vec<Option<Placement>>> {
    let mut search = Search { scanners, index: index(scanners)?, beacons_turned: 0 };
    let mut placements = vec![None; scanners.len()];
    placements[0] = Some(Placement::default());
    let mut waiting = vec![(0, Placement::default())];
    while let Some((number, placement)) = waiting.pop() {
        for (other, fit) in search.neighbours(number, placement, &placements)? {
            match placements[other] {
                Some(earlier) => ensure!(earlier == fit, "scanner {other} fits in two ways"),
                None => {
                    placements[other] = Some(fit);
                    waiting.push((other, fit));
                }
            }
        }
    }
    Ok(placements)
}

struct Search<'a> {
    scanners: &'a [Scanner],
    index: FxHashMap<Gaps, Vec<Sighting>>,
    beacons_turned: usize,
}

impl Search<'_> {
    /// Each new way in which another scanner fits this one.
    fn neighbours(
        &mut self,
        number: usize,
        placement: Placement,
        placements: &[Option<Placement>],
    ) -> Result<Vec<(usize, Placement)>> {
        let known = self.scanners[number].iter().map(|&it| placement.apply(it)).collect_vec();
        let known_set = FxHashSet::from_iter(known.iter().copied());
        let mut fits = Vec::new();
        for [&a, &b] in known.iter().array_combinations() {
            let Some(alike) = self.index.get(&gaps(a, b)) else { continue };
            self.beacons_turned += alike.len() * ROTATIONS;
            for sighting in alike.iter().filter(|sighting| sighting.scanner != number) {
                let other = sighting.scanner;
                for guess in placements_of(sighting.pair, [a, b]) {
                    if placements[other] == Some(guess) || fits.last() == Some(&(other, guess)) {
                        continue;
                    }
                    let beacons = self.scanners[other].iter().map(|&beacon| guess.apply(beacon));
                    self.beacons_turned += beacons.len();
                    if beacons.filter(|beacon| known_set.contains(beacon)).count() >= SHARED {
                        fits.push((other, guess));
                    }
                }
            }
            limit(self.beacons_turned, 50_000_000, "beacons turned")?;
        }
        Ok(fits)
    }
}

/// The pairs within each scanner's groups, by their gaps.
fn index(scanners: &[Scanner]) -> Result<FxHashMap<Gaps, Vec<Sighting>>> {
    let pairs = scanners.iter().map(|beacons| beacons.len() * (beacons.len() - 1) / 2).sum();
    limit::<usize>(pairs, 10_000_000, "pairs of beacons")?;
    let mut index = FxHashMap::<Gaps, Vec<Sighting>>::default();
    for (scanner, beacons) in scanners.iter().enumerate() {
        for group in 0..GROUPS {
            let members = beacons.iter().skip(group).step_by(GROUPS);
            for [&a, &b] in members.array_combinations() {
                index.entry(gaps(a, b)).or_default().push(Sighting { scanner, pair: [a, b] });
            }
        }
    }
    Ok(index)
}

/// The least gap, the greatest and the sum of all three, which is as good as sorting them.
fn gaps(a: Point3, b: Point3) -> Gaps {
    let Point3 { x, y, z } = a - b;
    let least = x.abs().min(y.abs()).min(z.abs());
    (least, a.chebyshev(b), a.taxicab(b))
}

/// The ways to lay a pair that a scanner sees on a pair of known beacons, either way round.
fn placements_of([a, b]: Pair, [first, second]: Pair) -> Vec<Placement> {
    let mut placements = Vec::new();
    for (rotation, turned) in (b - a).rotations().into_iter().enumerate() {
        if first + turned == second {
            placements.push(Placement { rotation, position: first - a.rotate(rotation) });
        } else if second + turned == first {
            placements.push(Placement { rotation, position: second - a.rotate(rotation) });
        }
    }
    placements
}

//! Beacon Scanner: the gaps between two beacons along the axes, sorted, look the same from any scanner.
//! Two pairs with the same gaps suggest a placement, which holds if twelve beacons then agree.
//!
//! Few pairs have to be indexed. Deal a scanner's beacons into eleven groups: any twelve of them
//! include two of one group.

mod reference;

use aoc_core::prelude::*;
use itertools::{Itertools, iproduct};
use rustc_hash::{FxHashMap, FxHashSet};

const SHARED: usize = 12;

type Scanner = Vec<Point3>;

#[derive(Clone, Copy, Default, PartialEq)]
struct Placement {
    rotation: usize,
    position: Point3,
}

impl Placement {
    fn apply(self, beacon: Point3) -> Point3 {
        self.position + beacon.rotate(self.rotation)
    }
}

#[input]
fn scanners(text: &str) -> Result<Vec<Scanner>> {
    parse!(text, sections(("--- scanner {_:usize} ---", lines("{beacon:Point3}" => {
        ensure!(beacon.chebyshev(Point3::ORIGIN) <= 1000, "a scanner sees at most 1000 along an axis");
        beacon
    }))))
}

#[day(19, answer = (348, 10661))]
#[example(answer = (39, 1183))]
fn beacons_and_span(scanners: &[Scanner]) -> Result<(usize, Option<i64>)> {
    let (mut beacons, mut positions) = (FxHashSet::default(), Vec::new());
    for (number, (scanner, placement)) in scanners.iter().zip(place(scanners)?).enumerate() {
        let Some(placement) = placement else {
            bail!("no chain of shared beacons leads from scanner 0 to scanner {number}")
        };
        beacons.extend(scanner.iter().map(|&beacon| placement.apply(beacon)));
        positions.push(placement.position);
    }
    Ok((beacons.len(), iproduct!(&positions, &positions).map(|(a, &b)| a.taxicab(b)).max()))
}

/// Pairs of beacons by their gaps, each with the number of its scanner.
fn index(scanners: &[Scanner]) -> FxHashMap<i64, Vec<(usize, [Point3; 2])>> {
    let mut index = FxHashMap::<_, Vec<_>>::default();
    for ((number, beacons), group) in iproduct!(scanners.iter().enumerate(), 0..SHARED - 1) {
        for [&a, &b] in beacons.iter().skip(group).step_by(SHARED - 1).array_combinations() {
            index.entry(gaps(a, b)).or_default().push((number, [a, b]));
        }
    }
    index
}

/// Starts from scanner 0, and looks for neighbours of each scanner as it is placed.
fn place(scanners: &[Scanner]) -> Result<Vec<Option<Placement>>> {
    let index = index(scanners);
    let mut placements = vec![None; scanners.len()];
    placements[0] = Some(Placement::default());
    let mut waiting = vec![(0, Placement::default())];
    while let Some((number, placement)) = waiting.pop() {
        let known = scanners[number].iter().map(|&beacon| placement.apply(beacon)).collect_vec();
        let is_known = FxHashSet::from_iter(known.iter().copied());
        ensure!(is_known.len() == known.len(), "scanner {number} lists a beacon twice");
        for [&p, &q] in known.iter().array_combinations() {
            let Some(alike) = index.get(&gaps(p, q)) else { continue };
            for &(other, pair) in alike.iter().filter(|&&(other, _)| other != number) {
                for guess in placements_of(pair, [p, q]) {
                    let shared =
                        scanners[other].iter().filter(|&&it| is_known.contains(&guess.apply(it)));
                    if placements[other] != Some(guess) && shared.count() >= SHARED {
                        ensure!(placements[other].is_none(), "scanner {other} fits in two ways");
                        placements[other] = Some(guess);
                        waiting.push((other, guess));
                    }
                }
            }
        }
    }
    Ok(placements)
}

/// The least, the greatest and the sum of the three gaps, which is as good as sorting them.
fn gaps(a: Point3, b: Point3) -> i64 {
    let [x, y, z] = [(a.x - b.x).abs(), (a.y - b.y).abs(), (a.z - b.z).abs()];
    x.min(y).min(z) << 32 | x.max(y).max(z) << 16 | a.taxicab(b)
}

/// The ways to lay the first two points on the other two.
fn placements_of([a, b]: [Point3; 2], [p, q]: [Point3; 2]) -> impl Iterator<Item = Placement> {
    (b - a).rotations().into_iter().enumerate().filter_map(move |(rotation, turned)| {
        let start = if turned == q - p { p } else { (turned == p - q).then_some(q)? };
        Some(Placement { rotation, position: start - a.rotate(rotation) })
    })
}

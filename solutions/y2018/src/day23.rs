//! Experimental Emergency Teleportation. Each nanobot reaches the points within some taxicab distance. Part 1 counts the
//! bots that the strongest one reaches. Part 2 takes the points that the most bots reach, and asks how near to the
//! origin the nearest of them is.
//!
//! A bot's range is an octahedron: the points between four pairs of parallel planes. A `Region` is any such shape, and
//! the overlap of two is another. Ranges that overlap in pairs need not have a point in common, so counting overlaps is
//! not enough.
//!
//! Part 2 is a best-first search. No point of a region has more bots than touch the region, and none is nearer than its
//! nearest point. Take the region with the best such hope, and cut it in two along a face of a bot's range. Once every
//! bot that touches a region covers all of it, its hope is a fact, and no other region can do better. As the cuts follow
//! the faces, the size of the numbers does not matter.

mod inputs;
mod plain;
mod region;

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use aoc_core::{limit, prelude::*};

use region::{AXES, Region};

/// With this, sums of a dozen coordinates still fit in 64 bits.
const LARGEST_NUMBER: u64 = 10_u64.pow(17);
const MOST_TESTS: usize = 30_000_000;
/// Finding the nearest point of a region costs about as much as this many tests of a bot.
const TESTS_FOR_A_REGION: usize = 40;

struct Bot {
    at: Point3,
    radius: i64,
}

#[input]
fn bots(text: &str) -> Result<Vec<Bot>> {
    let bots = parse!(text, lines("pos=<{at}>, r={radius:digits as i64}" => Bot { at, radius }))?;
    for Bot { at, radius } in &bots {
        for number in [at.x, at.y, at.z, *radius] {
            limit(number.unsigned_abs(), LARGEST_NUMBER, "for a coordinate or a radius")?;
        }
    }
    Ok(bots)
}

#[day(23, part = 1, answer = 478)]
#[example(answer = 2)]
fn in_range_of_strongest(bots: &[Bot]) -> Result<usize> {
    let radius = bots.iter().map(|bot| bot.radius).fold(0, i64::max);
    let strongest = Vec::from_iter(bots.iter().filter(|bot| bot.radius == radius));
    limit(strongest.len() * bots.len(), MOST_TESTS, "pairs of bots")?;
    let reached = |from: &&Bot| bots.iter().filter(|to| from.at.taxicab(to.at) <= radius).count();
    let mut counts = Vec::from_iter(strongest.iter().map(reached));
    counts.dedup();
    ensure!(counts.len() == 1, "several bots are the strongest, and they reach different numbers");
    Ok(counts[0])
}

/// A region that may hold the answer. The best compares greatest, by the fields in this order.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Candidate {
    touching: usize,
    distance: Reverse<i64>,
    /// How many bots cover all of it. Of equal hopes, the one that is nearest to a fact goes first.
    covering: usize,
    region: Region,
    /// The numbers of the bots that cover only a part.
    partial: Vec<u32>,
}

impl Candidate {
    /// The candidate for a part of this one's region, if that has any points.
    fn narrowed(&self, region: Region, ranges: &[Region]) -> Option<Self> {
        let distance = Reverse(region.distance_to_origin()?);
        let mut covering = self.covering;
        let mut partial = Vec::new();
        for &bot in &self.partial {
            let overlap = region.overlap(&ranges[bot as usize]);
            if overlap == region {
                covering += 1;
            } else if overlap.has_a_point() {
                partial.push(bot);
            }
        }
        Some(Self { touching: covering + partial.len(), distance, covering, region, partial })
    }

    /// Cuts the region at the middle face, along the axis that has the most faces inside it.
    fn halves(&self, ranges: &[Region]) -> [Region; 2] {
        let mut cuts: [Vec<i64>; AXES] = Default::default();
        for &bot in &self.partial {
            for (axis, cuts) in cuts.iter_mut().enumerate() {
                cuts.extend(self.region.cuts_by(&ranges[bot as usize], axis));
            }
        }
        let axis = (0..AXES).max_by_key(|&axis| cuts[axis].len()).unwrap_or(0);
        let middle = cuts[axis].len() / 2;
        let (_, &mut cut, _) = cuts[axis].select_nth_unstable(middle);
        self.region.split(axis, cut)
    }
}

#[day(23, part = 2, answer = 71564532)]
#[example(answer = 19)]
fn distance_to_best_point(bots: &[Bot]) -> Result<i64> {
    let ranges = Vec::from_iter(bots.iter().map(|bot| Region::around(bot.at, bot.radius)));
    let reach =
        bots.iter().map(|bot| bot.at.taxicab(Point3::ORIGIN) + bot.radius).fold(0, i64::max);
    let mut queue = BinaryHeap::from([Candidate {
        touching: bots.len(),
        distance: Reverse(0),
        covering: 0,
        // It is larger than any range, so each covers only a part.
        region: Region::around(Point3::ORIGIN, reach + 1),
        partial: (0..bots.len() as u32).collect(),
    }]);
    let mut tests = 0;
    while let Some(best) = queue.pop() {
        if best.partial.is_empty() {
            return Ok(best.distance.0);
        }
        tests += 2 * (best.partial.len() + TESTS_FOR_A_REGION);
        limit(tests, MOST_TESTS, "tests of a bot against a region")?;
        let halves = best.halves(&ranges).into_iter();
        queue.extend(halves.filter_map(|half| best.narrowed(half, &ranges)));
    }
    bail!("no bot reaches any point")
}

//! Finds the shortest links without measuring every pair.
//!
//! Each batch has all the links within some reach, and the next batch reaches twice as far. A sweep takes the
//! boxes from left to right, and files them in strips that are at least as high as the reach. A box then only
//! has to look back a little way, in its own strip and the two beside it:
//!
//! ```text
//!   .    .  |  o    |
//! ----------|-------|---
//!     .     |o    o B        B is measured against the four `o`
//! ----------|-------|---
//!  .     .  |    o  |
//!           |<reach>|
//! ```
//!
//! The first reach is a guess, and far too long if the boxes are bunched. So a sweep that finds many more links
//! than are wanted drops the longer ones, and goes on with a shorter reach.

use aoc_core::prelude::*;
use aoc_core::{DisjointSets, limit};
use itertools::Itertools;

/// A real input takes a tenth of a million.
const MOST_COMPARISONS: usize = 300_000_000;
/// In a cube of this side, every squared length fits an `i64`.
const LONGEST_SIDE: i64 = 1_750_000_000;
const MOST_WANTED: usize = 2_000_000;
/// A batch may be cut down to so many links for each box.
const LINKS_PER_BOX: usize = 4;

#[derive(Clone, Copy)]
pub struct Link {
    /// Squares sort as the lengths do, and are exact.
    pub squared_length: i64,
    pub from: usize,
    pub to: usize,
}

/// The boxes that the sweep has passed, from left to right. Late on, nearly all are in one main circuit. Those
/// are listed apart, so that they need not look at each other.
#[derive(Clone, Default)]
struct Strip {
    in_main: Vec<usize>,
    others: Vec<usize>,
}

pub struct LinkFinder<'a> {
    /// From left to right.
    boxes: &'a [Point3],
    bounds: Bounds<Point3>,
    squared_reach: i64,
    comparisons: usize,
}

impl<'a> LinkFinder<'a> {
    pub fn new(boxes: &'a [Point3]) -> Result<Self> {
        let bounds = Bounds::of(boxes.iter().copied()).ok_or("there are no boxes")?;
        let side = bounds.size().chebyshev(Point3::ORIGIN);
        limit(side, LONGEST_SIDE, "units between boxes along one axis")?;

        // Start from the distance between neighbours, were the boxes spread evenly through a cube.
        let boxes_per_side = (boxes.len() as f64).cbrt().round() as i64;
        let reach = 1 + side / boxes_per_side;
        Ok(Self { boxes, bounds, squared_reach: reach * reach, comparisons: 0 })
    }

    /// The shortest links in order: at least so many, if the boxes have them, and all that tie with the last.
    pub fn shortest(&mut self, count: usize) -> Result<Vec<Link>> {
        let all_pairs = self.boxes.len() * (self.boxes.len() - 1) / 2;
        let wanted = count.min(all_pairs);
        limit(wanted, MOST_WANTED, "pairs")?;
        let mut unlinked = DisjointSets::new(self.boxes.len());
        loop {
            let links = self.sweep(&mut unlinked, wanted)?;
            if links.len() >= wanted {
                return Ok(links);
            }
            self.double_reach();
        }
    }

    /// The shortest links between different circuits, in order.
    pub fn next_batch(&mut self, circuits: &mut DisjointSets) -> Result<Vec<Link>> {
        self.double_reach();
        let links = self.sweep(circuits, 0)?;
        if !links.is_empty() {
            return Ok(links);
        }
        // The circuits are far apart, and it might take many doublings to bridge them.
        self.squared_reach = i64::MAX;
        self.sweep(circuits, 0)
    }

    fn double_reach(&mut self) {
        self.squared_reach = self.squared_reach.saturating_mul(4);
    }

    /// All links between different circuits that are within reach. The reach may shrink, but not so far that
    /// fewer than `wanted` are left.
    fn sweep(&mut self, circuits: &mut DisjointSets, wanted: usize) -> Result<Vec<Link>> {
        let boxes = self.boxes;
        let circuit_of = (0..boxes.len()).map(|member| circuits.find(member)).collect_vec();
        let main = circuit_of.iter().copied().max_by_key(|&circuit| circuits.size_of(circuit));

        let mut reach = self.squared_reach.isqrt();
        // More strips than boxes would only take memory. There is a spare one at each end.
        let height = self.bounds.size().y;
        let strip_height = reach.max(height / boxes.len() as i64);
        let mut strips = vec![Strip::default(); (height / strip_height) as usize + 3];

        let enough = wanted.max(LINKS_PER_BOX * boxes.len());
        let mut too_many = 2 * enough;
        let mut links = Vec::new();
        for (to, &here) in boxes.iter().enumerate() {
            let own_strip = ((here.y - self.bounds.min.y) / strip_height) as usize + 1;
            let is_in_main = Some(circuit_of[to]) == main;
            let mut look_back = |passed: &[usize]| {
                for &from in
                    passed.iter().rev().take_while(|&&from| here.x - boxes[from].x <= reach)
                {
                    self.comparisons += 1;
                    let squared_length = here.squared_distance(boxes[from]);
                    if squared_length <= self.squared_reach && circuit_of[from] != circuit_of[to] {
                        links.push(Link { squared_length, from, to });
                    }
                }
            };
            for strip in &strips[own_strip - 1..=own_strip + 1] {
                look_back(&strip.others);
                if !is_in_main {
                    look_back(&strip.in_main);
                }
            }
            limit(self.comparisons, MOST_COMPARISONS, "comparisons of two boxes")?;

            if is_in_main {
                strips[own_strip].in_main.push(to);
            } else {
                strips[own_strip].others.push(to);
            }
            if links.len() > too_many {
                self.shorten_reach(&mut links, enough);
                reach = self.squared_reach.isqrt();
                too_many = 2 * links.len();
            }
        }
        links.sort_unstable_by_key(|link| link.squared_length);
        Ok(links)
    }

    /// Brings the reach in until it holds just over `enough` of the links, and drops the others.
    fn shorten_reach(&mut self, links: &mut Vec<Link>, enough: usize) {
        let (_, last_kept, _) =
            links.select_nth_unstable_by_key(enough, |link| link.squared_length);
        self.squared_reach = last_kept.squared_length;
        links.retain(|link| link.squared_length <= self.squared_reach);
    }
}

//! Playground: only short links are ever made, so most pairs need no measuring. A sweep finds the pairs
//! within some reach, which are joined shortest first, and the reach doubles until that is enough.
//!
//! Pairs may be equally long only where their order does not change the answer.

mod reference;

use aoc_core::DisjointSets;
use aoc_core::limit;
use aoc_core::prelude::*;
use itertools::Itertools;

/// The squared length, and the two boxes.
type Link = (i64, usize, usize);

/// From left to right.
#[input]
fn boxes(text: &str) -> Result<Vec<Point3>> {
    let mut boxes = parse!(text, lines(Point3))?;
    boxes.sort_unstable_by_key(|at| at.x);
    Ok(boxes)
}

#[day(8, answer = (111375, 6447102), with(pairs = 1000))]
#[example(answer = (24, 2178), with(pairs = 7))]
fn connect(boxes: &[Point3], pairs: usize) -> Result<(Result<usize>, Result<i64>)> {
    let count = boxes.len();
    let size = Bounds::of(boxes.iter().copied()).ok_or("there are no boxes")?.size();
    // Start from the distance between neighbours, were the boxes spread evenly.
    let mut reach = 1 + size.chebyshev(Point3::ORIGIN) / (count as f64).cbrt().round() as i64;
    let links = loop {
        let links = links_within(reach, boxes, &mut DisjointSets::new(count))?;
        if links.len() >= pairs.min(count * (count - 1) / 2) {
            break links;
        }
        reach *= 2;
    };
    ensure!(links.first().is_some_and(|link| link.0 > 0), "there must be several boxes, all apart");
    Ok((three_largest(count, &links, pairs), last_link(boxes, links, reach)))
}

fn three_largest(count: usize, links: &[Link], pairs: usize) -> Result<usize> {
    ensure!(pairs <= links.len(), "{count} boxes do not make {pairs} pairs");
    let mut circuits = DisjointSets::new(count);
    let mut largest_after = |links: &[Link]| {
        links.iter().for_each(|&(_, a, b)| _ = circuits.join(a, b));
        circuits.sizes().k_largest(3).collect_vec()
    };
    // Links as long as the first one left out may be made or not, so they must make no difference.
    let left_out = links.get(pairs).map_or(i64::MAX, |link| link.0);
    let certain = links.partition_point(|link| link.0 < left_out);
    let largest = largest_after(&links[..certain]);
    let tied = &links[certain..links.partition_point(|link| link.0 <= left_out)];
    ensure!(certain == pairs || largest_after(tied) == largest, "pairs tie for place {pairs}");
    ensure!(largest.len() == 3, "{pairs} pairs leave fewer than three circuits");
    Ok(largest.iter().product())
}

/// `links` are all those within `reach`.
fn last_link(boxes: &[Point3], mut links: Vec<Link>, mut reach: i64) -> Result<i64> {
    let (mut circuits, mut useful) = (DisjointSets::new(boxes.len()), Vec::new());
    loop {
        for tied in links.chunk_by(|a, b| a.0 == b.0) {
            useful.clear();
            useful.extend(tied.iter().filter(|&&(_, a, b)| circuits.find(a) != circuits.find(b)));
            useful.iter().for_each(|&(_, a, b)| _ = circuits.join(a, b));
            if circuits.count() == 1 {
                let mut products = useful.iter().map(|&(_, a, b)| boxes[a].x * boxes[b].x);
                return Ok(products.all_equal_value().or(Err("pairs tie for the last link"))?);
            }
        }
        reach *= 2;
        links = links_within(reach, boxes, &mut circuits)?;
    }
}

/// The links between different circuits that are no longer than `reach`, shortest first.
fn links_within(reach: i64, boxes: &[Point3], circuits: &mut DisjointSets) -> Result<Vec<Link>> {
    let circuit = (0..boxes.len()).map(|a| circuits.find(a)).collect_vec();
    let main = circuit.iter().copied().max_by_key(|&a| circuits.size_of(a));
    let (top, bottom) = boxes.iter().map(|at| at.y).minmax().into_option().unwrap_or_default();
    // The boxes passed so far, in strips as wide as the reach. Those of the main circuit are kept
    // apart, as they need not look at each other.
    let mut strips = vec![[vec![], vec![]]; ((bottom - top) / reach) as usize + 3];
    let mut links = Vec::new();
    for (b, &here) in boxes.iter().enumerate() {
        let strip = ((here.y - top) / reach) as usize + 1;
        let is_main = usize::from(Some(circuit[b]) == main);
        for passed in strips[strip - 1..=strip + 1].iter().flat_map(|both| &both[..2 - is_main]) {
            for &a in passed.iter().rev().take_while(|&&a: &&usize| here.x - boxes[a].x <= reach) {
                let length = here.squared_distance(boxes[a]);
                if length <= reach * reach && circuit[a] != circuit[b] {
                    links.push((length, a, b));
                }
            }
        }
        strips[strip][is_main].push(b);
        limit(links.len(), 30_000_000, "pairs of about the same length")?;
    }
    links.sort_unstable_by_key(|link| link.0);
    Ok(links)
}

//! Playground. Junction boxes hang in space, and pairs of them are linked, the closest pair first. Boxes that
//! links connect form a circuit. Part 1 multiplies the sizes of the three largest circuits after 1,000 pairs.
//! Part 2 goes on until there is one circuit, and multiplies the `x` of the last two boxes.
//!
//! This is Kruskal's algorithm: go through the links from the shortest up, and let `DisjointSets` keep track of
//! the circuits. Of the half a million pairs only the few thousand shortest are ever needed, so `links` finds
//! them a batch at a time, and never measures most of the rest.
//!
//! The puzzle gives no order to pairs that are equally far apart. It is an error if their order could matter.

mod inputs;
mod links;
mod plain;

use aoc_core::DisjointSets;
use aoc_core::prelude::*;
use itertools::Itertools;

use links::{Link, LinkFinder};

/// From left to right.
#[input]
fn boxes(text: &str) -> Result<Vec<Point3>> {
    let mut boxes = parse!(text, lines(Point3))?;
    boxes.sort_unstable();
    let are_apart = boxes.windows(2).all(|pair| pair[0] != pair[1]);
    ensure!(boxes.len() > 1 && are_apart, "there must be several boxes, all apart");
    Ok(boxes)
}

#[day(8, answer = (111375, 6447102), with(pairs = 1000))]
#[example(answer = (24, 2178), with(pairs = 7))]
fn connect(boxes: &[Point3], pairs: usize) -> Result<(Result<usize>, Result<i64>)> {
    let mut finder = LinkFinder::new(boxes)?;
    let links = finder.shortest(pairs)?;
    Ok((three_largest(boxes.len(), &links, pairs), last_link(boxes, links, &mut finder)))
}

fn three_largest(box_count: usize, links: &[Link], pairs: usize) -> Result<usize> {
    ensure!(pairs <= links.len(), "{box_count} boxes do not make {pairs} pairs");
    // A link that is as long as the first one left out might have been made, or might not.
    let left_out = links.get(pairs).map_or(i64::MAX, |link| link.squared_length);
    let certain = links.partition_point(|link| link.squared_length < left_out);
    let possible = links.partition_point(|link| link.squared_length <= left_out);

    let largest = largest_circuits(box_count, &links[..certain]);
    if certain < pairs {
        let with_all_tied = largest_circuits(box_count, &links[..possible]);
        ensure!(largest == with_all_tied, "pairs tie for place {pairs}");
    }
    ensure!(largest.len() == 3, "{pairs} pairs leave fewer than three circuits");
    Ok(largest.iter().product())
}

/// The sizes of the three largest circuits that these links make.
fn largest_circuits(box_count: usize, links: &[Link]) -> Vec<usize> {
    let mut circuits = DisjointSets::new(box_count);
    for link in links {
        circuits.join(link.from, link.to);
    }
    circuits.sizes().k_largest(3).collect()
}

/// Starts with the `links` that part 1 needed, and asks the `finder` for more when they run out.
fn last_link(boxes: &[Point3], mut links: Vec<Link>, finder: &mut LinkFinder) -> Result<i64> {
    let mut circuits = DisjointSets::new(boxes.len());
    let mut useful: Vec<Link> = Vec::new();
    loop {
        // Links of one length are made together, as any of them that joins two circuits might be the last.
        for tied in links.chunk_by(|a, b| a.squared_length == b.squared_length) {
            useful.clear();
            useful.extend(
                tied.iter().filter(|link| circuits.find(link.from) != circuits.find(link.to)),
            );
            for link in &useful {
                circuits.join(link.from, link.to);
            }
            if circuits.count() == 1 {
                let mut products = useful.iter().map(|link| boxes[link.from].x * boxes[link.to].x);
                return products
                    .all_equal_value()
                    .map_err(|_| Error::new("pairs tie for the last link"));
            }
        }
        links = finder.next_batch(&mut circuits)?;
    }
}

//! List each region's pieces of fence, and take them down side by side.

use std::collections::HashSet;

use aoc_core::{breadth_first, prelude::*};
use itertools::Itertools;

/// A plot, and the edge of it that is fenced.
type Piece = (Point, Direction);

#[day(12, variant = "plain", input = super)]
fn prices(garden: &Grid<u8>) -> (usize, usize) {
    let mut priced = HashSet::new();
    let mut by_perimeter = 0;
    let mut by_sides = 0;
    for (start, &plant) in garden {
        if priced.contains(&start) {
            continue;
        }
        let alike = |&plot: &Point| garden.neighbours(plot).filter(|&next| garden[next] == plant);
        let region: HashSet<Point> = breadth_first([start], alike).map(|(plot, _)| plot).collect();
        let edges = region.iter().copied().cartesian_product(Direction::ALL);
        let fence: HashSet<Piece> =
            edges.filter(|&(plot, outward)| !region.contains(&(plot + outward))).collect();
        by_perimeter += region.len() * fence.len();
        by_sides += region.len() * count_sides(fence);
        priced.extend(region);
    }
    (by_perimeter, by_sides)
}

fn count_sides(mut fence: HashSet<Piece>) -> usize {
    let mut sides = 0;
    while let Some(&(plot, outward)) = fence.iter().next() {
        sides += 1;
        fence.remove(&(plot, outward));
        for along in [outward.turn_left(), outward.turn_right()] {
            let mut next = plot + along;
            while fence.remove(&(next, outward)) {
                next += along;
            }
        }
    }
    sides
}

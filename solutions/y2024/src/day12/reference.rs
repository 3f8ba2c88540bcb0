//! Garden Groups: list each region's fences, and join those that continue each other.

use std::collections::HashSet;

use aoc_core::prelude::*;
use aoc_core::{Unusual, scaled, unusual_inputs};
use itertools::Itertools;
use pathfinding::prelude::bfs_reach;

/// Patches grow from seeds in random order until they meet.
#[generator(12, seed = 1)]
fn garden(rng: &mut Rng, scale: f64) -> String {
    let side = scaled(140, scale.sqrt(), 2);
    let mut garden = Grid::new(side + rng.range(0..3), side + rng.range(0..3), b'.');
    let (area, last_plant) = (garden.cells().len(), b'A' + (side / 3).clamp(1, 25) as u8);
    let seed = |_| (garden.point_of(rng.range(0..area)), rng.range(b'A'..=last_plant));
    let mut growing = (0..area / 60 + side).map(seed).collect_vec();
    while !growing.is_empty() {
        let (plot, plant) = growing.swap_remove(rng.range(0..growing.len()));
        if garden[plot] == b'.' {
            garden[plot] = if rng.chance(0.01) { rng.range(b'A'..=last_plant) } else { plant };
            growing.extend(garden.neighbours(plot).map(|next| (next, plant)));
        }
    }
    format!("{garden}\n")
}

#[day(12, variant = "plain", input = super)]
fn prices(garden: &Grid<u8>) -> (usize, usize) {
    let (mut priced, mut by_perimeter, mut by_sides) = (HashSet::new(), 0, 0);
    for (start, &plant) in garden {
        if priced.contains(&start) {
            continue;
        }
        let alike = |&plot: &Point| garden.neighbours(plot).filter(|&next| garden[next] == plant);
        let region: HashSet<_> = bfs_reach(start, alike).collect();
        let edges = region.iter().copied().cartesian_product(Direction::ALL);
        let mut fences: HashSet<_> =
            edges.filter(|&(plot, out)| !region.contains(&(plot + out))).collect();
        by_perimeter += region.len() * fences.len();
        while let Some(&(plot, out)) = fences.iter().next() {
            fences.remove(&(plot, out));
            for along in [out.turn_left(), out.turn_right()] {
                (1..).find(|&far| !fences.remove(&(plot + along * far, out)));
            }
            by_sides += region.len();
        }
        priced.extend(region);
    }
    (by_perimeter, by_sides)
}

unusual_inputs!(
    12,
    [
        Unusual::new("AAB").gives(1, 16).gives(2, 12),
        Unusual::new("AAA\nABA\nAAB").gives(1, 120).gives(2, 78),
    ]
);

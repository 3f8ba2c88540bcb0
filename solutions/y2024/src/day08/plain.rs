//! Test each cell against each pair of antennas.

use aoc_core::prelude::*;
use itertools::Itertools;

#[day(8, variant = "plain", input = super)]
fn antinodes(roof: &Grid<u8>) -> (usize, usize) {
    let antennas = roof.points().filter(|&at| roof[at] != b'.').collect_vec();
    let mut pairs = Vec::new();
    for &a in &antennas {
        for &b in &antennas {
            if a != b && roof[a] == roof[b] {
                pairs.push((a, b));
            }
        }
    }

    // The test gets the steps from a cell to the two antennas.
    let count = |test: fn(Point, Point) -> bool| {
        let is_antinode = |&cell: &Point| pairs.iter().any(|&(a, b)| test(a - cell, b - cell));
        roof.points().filter(is_antinode).count()
    };
    let twice_as_far = count(|near, far| near * 2 == far);
    let in_line = count(|a, b| a.cross(b) == 0);
    (twice_as_far, in_line)
}

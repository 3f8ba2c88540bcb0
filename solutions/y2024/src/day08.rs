//! Resonant Collinearity: any two antennas of one frequency make antinodes, and we count the cells
//! that have one. In part 1 there is one beyond each antenna, as far from it as the other antenna
//! is. In part 2 there is one on every cell in line with the two.
//!
//! ```text
//!     part 1      . . # . . a . . a . . # . .
//!     part 2      # # # # # # # # # # # # # #
//! ```
//!
//! Part 2 counts the cells between the antennas too. So that no cell of the line is skipped, the
//! step from one antenna to the other is cut to lowest terms: (6, 4) becomes (3, 2).

mod inputs;
mod plain;

use aoc_core::{limit, prelude::*};
use itertools::Itertools;
use num_integer::gcd;

const MOST_ANTINODES: usize = 30_000_000;

#[input]
fn roof(text: &str) -> Result<Grid<u8>> {
    parse!(text, grid(byte_of(".a-zA-Z0-9")))
}

#[day(8, part = 1, answer = 96)]
#[example(answer = 7)]
fn beyond_the_antennas(roof: &Grid<u8>) -> Result<usize> {
    count_antinodes(roof, |a, b| {
        let apart = b - a;
        [a - apart, b + apart].into_iter().filter(|&at| roof.contains(at))
    })
}

#[day(8, part = 2, answer = 447)]
#[example(answer = 16)]
fn in_line_with_the_antennas(roof: &Grid<u8>) -> Result<usize> {
    count_antinodes(roof, |a, b| {
        let apart = b - a;
        let step = apart / gcd(apart.x, apart.y);
        // A ray leaves out the cell that it starts from, so each starts at the other's antenna.
        roof.ray(a, step).chain(roof.ray(b, -step))
    })
}

/// How many cells have an antinode, given where two antennas of one frequency make theirs.
fn count_antinodes<I: Iterator<Item = Point>>(
    roof: &Grid<u8>,
    antinodes_of: impl Fn(Point, Point) -> I,
) -> Result<usize> {
    let antennas = roof.iter().filter(|&(_, &cell)| cell != b'.');
    let by_frequency = antennas.map(|(at, &frequency)| (frequency, at)).into_group_map();

    let mut has_antinode = roof.map(|_| false);
    let mut work = 0;
    for alike in by_frequency.values() {
        for [&a, &b] in alike.iter().array_combinations() {
            for at in antinodes_of(a, b) {
                has_antinode[at] = true;
                work += 1;
            }
            work += 1;
            limit(work, MOST_ANTINODES, "pairs of antennas and their antinodes")?;
        }
    }
    Ok(has_antinode.count(true))
}

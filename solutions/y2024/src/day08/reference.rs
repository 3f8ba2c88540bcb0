//! Resonant Collinearity: test each cell against each pair of antennas.

use aoc_core::prelude::*;
use aoc_core::{Unusual, scaled, unusual_inputs};
use itertools::Itertools;
use num_integer::gcd;

/// As in real maps, no cell lies exactly between two antennas of one frequency.
#[generator(8, seed = 1)]
fn roof(rng: &mut Rng, scale: f64) -> String {
    let side = scaled(50, scale.sqrt(), 3);
    let mut roof = Grid::new(side + rng.range(0..3), side + rng.range(0..3), b'.');
    let mut frequencies = (b'0'..=b'z').filter(u8::is_ascii_alphanumeric).collect_vec();
    rng.shuffle(&mut frequencies);
    for frequency in frequencies.into_iter().take(side) {
        let mut placed: Vec<Point> = Vec::new();
        for _ in 0..rng.range(2..=4 + side / 12) {
            let at = roof.point_of(rng.range(0..roof.cells().len()));
            if roof[at] == b'.'
                && placed.iter().all(|other| gcd(other.x - at.x, other.y - at.y) == 1)
            {
                roof[at] = frequency;
                placed.push(at);
            }
        }
    }
    format!("{roof}\n")
}

#[day(8, variant = "plain", input = super)]
fn antinodes(roof: &Grid<u8>) -> (usize, usize) {
    let antennas = roof.points().filter(|&at| roof[at] != b'.').collect_vec();
    let pairs = antennas.iter().cartesian_product(&antennas);
    let pairs = pairs.filter(|&(&a, &b)| a != b && roof[a] == roof[b]).collect_vec();
    let count = |test: fn(Point, Point) -> bool| {
        roof.points().filter(|&at| pairs.iter().any(|&(&a, &b)| test(a - at, b - at))).count()
    };
    (count(|near, far| near * 2 == far), count(|a, b| a.cross(b) == 0))
}

unusual_inputs!(
    8,
    [
        Unusual::new(".").gives(1, 0).gives(2, 0),
        Unusual::new("a..a...").gives(1, 1).gives(2, 7),
        Unusual::new("a".repeat(9000)).refused(1, "limit"),
    ]
);

//! Random inputs for this day, and unusual ones with what must come of them.

use aoc_core::prelude::*;
use aoc_core::{Unusual, scaled, unusual_inputs};
use itertools::{Itertools, iproduct};

/// A rough, hollow and porous ball.
#[generator(18, seed = 1)]
fn scan(rng: &mut Rng, scale: f64) -> String {
    let volume = scaled(1000, scale, 1) as i64;
    let radius = (1_i64..).find(|radius| radius.pow(3) >= volume).unwrap_or(1);
    let centre = Point3::new(radius, radius, radius);
    let mut cubes = Vec::new();
    for (x, y, z) in iproduct!(0..=2 * radius, 0..=2 * radius, 0..=2 * radius) {
        let cube = Point3::new(x, y, z);
        let density = match 100 * cube.squared_distance(centre) / radius.pow(2) {
            0..25 => 0.02,
            25..40 | 88..105 => 0.45,
            40..88 => 0.88,
            _ => 0.0,
        };
        if rng.chance(density) {
            cubes.push(cube);
        }
    }
    if cubes.is_empty() {
        cubes.push(centre);
    }
    rng.shuffle(&mut cubes);
    cubes.iter().join("\n") + "\n"
}

/// The eight cubes round each cell of a row.
fn tube(length: i64) -> String {
    let cubes = iproduct!(0..length, 0..3, 0..3).filter(|&(_, y, z)| (y, z) != (1, 1));
    cubes.map(|(x, y, z)| format!("{x},{y},{z}\n")).collect()
}

unusual_inputs!(
    18,
    [
        Unusual::new((0..2000).map(|at| format!("{at},{at},{at}")).join("\n"))
            .refused(2, "passes the limit"),
        Unusual::new("-9223372036854775808,0,0\n9223372036854775807,7,7\n0,0,0\n0,0,1")
            .gives(2, 22),
        // A long tunnel, open at one end, and then shut at both.
        Unusual::new(tube(100) + "100,1,1").gives(1, 1622).gives(2, 1622),
        Unusual::new(tube(100) + "100,1,1\n-1,1,1").gives(1, 1628).gives(2, 1226),
    ]
);

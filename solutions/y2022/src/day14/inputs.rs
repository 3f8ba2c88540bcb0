//! Random inputs for this day, and unusual ones with what must come of them.

use aoc_core::prelude::*;
use aoc_core::{Unusual, scaled, unusual_inputs};
use itertools::Itertools;

use super::plain::{fall, rock};

/// Cups, combs and stacked shelves, one below another, each where the sand from above spills.
#[generator(14, seed = 10)]
fn scan(rng: &mut Rng, scale: f64) -> String {
    let depth = scaled(165, scale, 14).min(4900) as i64;
    let mut paths = Vec::new();
    let mut spout = Point::new(500, 13);
    while spout.y < depth {
        let width = 2 * rng.range(3..=9);
        let height = rng.range(4..=10);
        // The pile's left slope stays clear of rock, so sand spills before it blocks the source.
        let left = (spout.x - rng.range(2..=width - 2)).max(501 - spout.y);
        let bottom_left = Point::new(left, spout.y + height);
        let piece = piece(rng, bottom_left, width, height);
        spout = next_spout(&piece, spout, bottom_left.y);
        paths.extend(piece);
    }
    // Real scans repeat their paths, most of all the long ones.
    let draw = |path: &Vec<Point>| path.iter().join(" -> ") + "\n";
    let mut lines = paths.iter().map(draw).collect_vec();
    let mut length: usize = lines.iter().map(String::len).sum();
    while length < scaled(20_000, scale, 1) {
        let one = draw(rng.pick(&paths));
        let other = draw(rng.pick(&paths));
        let longer = if one.len() > other.len() { one } else { other };
        length += longer.len();
        lines.push(longer);
    }
    rng.shuffle(&mut lines);
    lines.concat()
}

/// The paths of a cup, a comb or a stack of shelves.
fn piece(rng: &mut Rng, bottom_left: Point, width: i64, height: i64) -> Vec<Vec<Point>> {
    let at = |right: i64, up: i64| bottom_left + Point::new(right, -up);
    match rng.range(0..3) {
        0 => vec![vec![at(0, height), at(0, 0), at(width, 0), at(width, height - 2)]],
        1 => {
            let tooth = |x| [at(x, 0), at(x, rng.range(1..=height)), at(x, 0)];
            vec![(0..=width).step_by(2).flat_map(tooth).collect()]
        }
        _ => {
            let mut shelves = Vec::new();
            for tier in 0..=(height / 3).min(width / 6) {
                let shelf = |x| vec![at(x, 3 * tier), at(x + 4, 3 * tier)];
                shelves.extend((3 * tier..=width - 3 * tier).step_by(6).map(shelf));
            }
            shelves
        }
    }
}

/// Pours sand on a piece, and gives the place under it where the first grain spills.
fn next_spout(piece: &[Vec<Point>], spout: Point, bottom: i64) -> Point {
    let mut filled = rock(piece);
    let source = spout - Point::new(0, 12);
    loop {
        let grain = fall(source, &filled, bottom + 3);
        if grain.y == bottom + 3 || !filled.insert(grain) {
            return Point::new(grain.x, bottom + 4);
        }
    }
}

unusual_inputs!(
    14,
    [
        Unusual::new("490,3 -> 510,3").refused(1, "blocks its source"),
        Unusual::new("499,0 -> 501,0").refused(2, "covers the source"),
        Unusual::new("499,2 -> 501,4").refused(2, "slanted"),
        Unusual::new("499,-2 -> 501,-2").refused(2, "above the source"),
        Unusual::new("500,1000000000 -> 501,1000000000").refused(2, "limit of 5000 rows"),
        Unusual::new("-4000000000,3 -> 4000000000,3").gives(2, 9),
        Unusual::new("1\n".repeat(2_000_001)).refused(1, ":1:2").slow(),
    ]
);

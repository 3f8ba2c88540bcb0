//! Regolith Reservoir, with every grain dropped from the source.

use aoc_core::prelude::*;
use aoc_core::{Unusual, scaled, unusual_inputs};
use itertools::Itertools;
use rustc_hash::FxHashSet;

/// Cups, combs and stacked shelves, one below another, each where the sand from above spills.
#[generator(14, seed = 10)]
fn scan(rng: &mut Rng, scale: f64) -> String {
    let draw = |path: &Vec<Point>| path.iter().join(" -> ") + "\n";
    let depth = scaled(165, scale, 14).min(9000) as i64;
    let (mut paths, mut spout) = (Vec::new(), Point::new(500, 13));
    while spout.y < depth {
        let (width, height) = (2 * rng.range(3..=9), rng.range(4..=10));
        // The pile's left slope stays clear of rock, so sand spills before it blocks the source.
        let left = (spout.x - rng.range(2..=width - 2)).max(501 - spout.y);
        let (corner, older) = (Point::new(left, spout.y + height), paths.len());
        let at = |x: i64, y: i64| corner + Point::new(x, -y);
        match rng.range(0..3) {
            0 => paths.push(vec![at(0, height), at(0, 0), at(width, 0), at(width, height - 2)]),
            1 => {
                let tooth = |x| [at(x, 0), at(x, rng.range(1..=height)), at(x, 0)];
                paths.push((0..=width).step_by(2).flat_map(tooth).collect());
            }
            _ => {
                for tier in 0..=(height / 3).min(width / 6) {
                    let shelf = |x| vec![at(x, 3 * tier), at(x + 4, 3 * tier)];
                    paths.extend((3 * tier..=width - 3 * tier).step_by(6).map(shelf));
                }
            }
        }
        let mut piece = rock(&paths[older..]);
        let source = spout - Point::new(0, 12);
        spout = loop {
            let grain = fall(source, &piece, corner.y + 3);
            if grain.y == corner.y + 3 || !piece.insert(grain) {
                break Point::new(grain.x, corner.y + 4);
            }
        };
    }
    // Real scans repeat their paths, most of all the long ones.
    let mut lines = paths.iter().map(draw).collect_vec();
    let mut length: usize = lines.iter().map(String::len).sum();
    while length < scaled(20_000, scale, 1) {
        let long =
            [rng.pick(&paths), rng.pick(&paths)].map(draw).into_iter().max_by_key(String::len);
        length += long.as_ref().map_or(0, String::len);
        lines.extend(long);
    }
    rng.shuffle(&mut lines);
    lines.concat()
}

fn rock(paths: &[Vec<Point>]) -> FxHashSet<Point> {
    let lines = paths.iter().flat_map(|path| path.windows(2));
    let cells = lines.filter_map(|ends| Bounds::of(ends.iter().copied())).flat_map(Bounds::points);
    cells.chain(paths.iter().flatten().copied()).collect()
}

/// Where a grain comes to rest, or reaches the `last_row`.
fn fall(mut grain: Point, filled: &FxHashSet<Point>, last_row: i64) -> Point {
    while grain.y < last_row {
        let choices = [0, -1, 1].map(|sideways| grain + Point::new(sideways, 1));
        let Some(next) = choices.into_iter().find(|next| !filled.contains(next)) else { break };
        grain = next;
    }
    grain
}

/// The number of grains at rest when the pouring ends, and whether a blocked source ended it.
fn pour(text: &str, has_floor: bool) -> Result<(usize, bool)> {
    let mut filled = rock(&parse!(text, lines(list(Point, " -> ")))?);
    let lowest = filled.iter().map(|rock| rock.y).max().ok_or("there is no rock")?;
    let source = Point::new(500, 0);
    let mut grains = 0;
    while !filled.contains(&source) {
        let grain = fall(source, &filled, lowest + 1);
        if grain.y > lowest && !has_floor {
            return Ok((grains, false));
        }
        filled.insert(grain);
        grains += 1;
    }
    Ok((grains, true))
}

#[day(14, part = 1, variant = "plain")]
fn until_the_abyss(text: &str) -> Result<usize> {
    let (grains, is_blocked) = pour(text, false)?;
    ensure!(!is_blocked, "no sand falls into the abyss");
    Ok(grains)
}

#[day(14, part = 2, variant = "plain")]
fn until_blocked(text: &str) -> Result<usize> {
    Ok(pour(text, true)?.0)
}

unusual_inputs!(
    14,
    [
        Unusual::new("490,3 -> 510,3").refused(1, "blocks its source"),
        Unusual::new("499,0 -> 501,0").refused(2, "covers the source"),
        Unusual::new("499,2 -> 501,4").refused(2, "slanted"),
        Unusual::new("499,-2 -> 501,-2").refused(2, "above the source"),
        Unusual::new("500,1000000000 -> 501,1000000000").refused(2, "limit of 10000 rows"),
        Unusual::new("-4000000000,3 -> 4000000000,3").gives(2, 9),
        Unusual::new("1\n".repeat(2_000_001)).refused(1, ":1:2").slow(),
    ]
);

//! Boiling Boulders, with a set of cubes and a flood of single cells.

use aoc_core::prelude::*;
use aoc_core::shipped::scaled;
use itertools::{Itertools, iproduct};
use rustc_hash::FxHashSet;

/// A rough, hollow and porous ball. A small input is noise in a box, which may be long and thin.
#[generator(18, seed = 1)]
fn scan(rng: &mut Rng, scale: f64) -> String {
    let mut cubes = Vec::new();
    if scale < 0.2 {
        let length = if rng.chance(0.2) { rng.range(60..=130) } else { rng.range(1..=7) };
        let corner = Point3::new(rng.range(-9..=3), rng.range(-9..=3), rng.range(-9..=3));
        let density = 0.3 + 0.65 * rng.fraction();
        cubes.push(corner);
        let cells = iproduct!(0..length, 0..rng.range(1..=6), 0..rng.range(1..=6)).skip(1);
        let kept = cells.filter(|_| rng.chance(density));
        cubes.extend(kept.map(|(x, y, z)| corner + Point3::new(x, y, z)));
    } else {
        let volume = scaled(1000, scale, 1) as i64;
        let radius = (1_i64..).find(|radius| radius.pow(3) >= volume).unwrap_or(1);
        let centre = Point3::new(radius, radius, radius);
        for (x, y, z) in iproduct!(0..=2 * radius, 0..=2 * radius, 0..=2 * radius) {
            let cube = Point3::new(x, y, z);
            let density = match 100 * cube.squared_distance(centre) / radius.pow(2) {
                0..25 => 0.02,
                25..40 | 88..105 => 0.45,
                40..88 => 0.88,
                _ => 0.0,
            };
            cubes.extend(rng.chance(density).then_some(cube));
        }
    }
    rng.shuffle(&mut cubes);
    cubes.iter().join("\n") + "\n"
}

fn read(text: &str) -> Result<FxHashSet<Point3>> {
    let cubes = parse!(text, lines("{x},{y},{z}" => Point3::new(x, y, z)))?;
    Ok(cubes.into_iter().collect())
}

fn faces(lava: &FxHashSet<Point3>, is_exposed: impl Fn(&Point3) -> bool) -> usize {
    lava.iter().flat_map(|cube| cube.neighbours()).filter(is_exposed).count()
}

#[day(18, part = 1, variant = "plain")]
fn surface(text: &str) -> Result<usize> {
    let lava = read(text)?;
    Ok(faces(&lava, |cell| !lava.contains(cell)))
}

#[day(18, part = 2, variant = "plain")]
fn outer_surface(text: &str) -> Result<usize> {
    let lava = read(text)?;
    let pond = Bounds::of(lava.iter().copied()).ok_or("there is no lava")?.grow(1);
    let (mut steam, mut pending) = (FxHashSet::default(), vec![pond.min]);
    while let Some(cell) = pending.pop() {
        if pond.contains(cell) && !lava.contains(&cell) && steam.insert(cell) {
            ensure!(steam.len() <= 2_000_000, "the steam passes the limit of 2000000 cells");
            pending.extend(cell.neighbours());
        }
    }
    Ok(faces(&lava, |cell| steam.contains(cell)))
}

//! Boiling Boulders, with a set of cubes and a flood of single cells.

use aoc_core::limit;
use aoc_core::prelude::*;
use rustc_hash::FxHashSet;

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
    let mut steam = FxHashSet::default();
    let mut pending = vec![pond.min];
    while let Some(cell) = pending.pop() {
        if pond.contains(cell) && !lava.contains(&cell) && steam.insert(cell) {
            limit(steam.len(), 2_000_000, "cells of steam")?;
            pending.extend(cell.neighbours());
        }
    }
    Ok(faces(&lava, |cell| steam.contains(cell)))
}

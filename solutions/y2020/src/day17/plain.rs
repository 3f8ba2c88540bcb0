//! Keep the set of active cubes, and let each one tell its neighbours.

use aoc_core::Point4;
use rustc_hash::{FxHashMap, FxHashSet};

use super::*;

#[day(17, part = 1, variant = "plain", with(dimensions = 3))]
#[day(17, part = 2, variant = "plain", with(dimensions = 4))]
fn with_a_set(slice: &Grid<bool>, dimensions: usize) -> Result<usize> {
    ensure!((2..=4).contains(&dimensions), "there must be 2 to 4 dimensions");
    limit(slice.count(true), 1000, "active cubes")?;
    let exists = |cube: &Point4| (dimensions > 2 || cube.z == 0) && (dimensions > 3 || cube.w == 0);
    let steps = Vec::from_iter(Point4::ORIGIN.neighbours80().into_iter().filter(exists));
    let mut active =
        FxHashSet::from_iter(slice.find_all(true).map(|at| Point4::new(at.x, at.y, 0, 0)));
    for _ in 0..CYCLES {
        let mut counts: FxHashMap<Point4, u8> = FxHashMap::default();
        for &cube in &active {
            for &step in &steps {
                *counts.entry(cube + step).or_default() += 1;
            }
        }
        counts.retain(|cube, &mut count| count == 3 || count == 2 && active.contains(cube));
        active = counts.into_keys().collect();
    }
    Ok(active.len())
}

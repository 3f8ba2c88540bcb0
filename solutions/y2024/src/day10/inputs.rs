//! Maps that are thick with trails.

use aoc_core::{Unusual, prelude::*, scaled, unusual_inputs};
use itertools::Itertools;

/// How many heights there are, and so how many cells a trail has.
const LEVELS: usize = 10;

/// Trails are laid wherever they fit, and the cells that are left get random heights.
#[generator(10, seed = 1)]
fn heights(rng: &mut Rng, scale: f64) -> String {
    let side = scaled(55, scale.sqrt(), 4);
    // Real maps are square.
    let slack = if scale < 1.0 { 2 } else { 0 };
    let width = side + rng.range(0..=slack);
    let height = side + rng.range(0..=slack);
    let mut heights = Grid::new(width, height, None);
    for _ in 0..2 * width * height {
        let Some(trail) = random_trail(rng, &heights) else { continue };
        for (level, at) in trail.into_iter().enumerate() {
            heights[at] = Some(level);
        }
    }
    // On a real map, no 0 or 9 is cut off from all its neighbours.
    let spare = if scale < 1.0 { 0..LEVELS } else { 1..LEVELS - 1 };
    let digits =
        heights.map(|level| b'0' + level.unwrap_or_else(|| rng.range(spare.clone())) as u8);
    format!("{digits}\n")
}

/// A trail, or `None` if it gets stuck. It may share the cells of others where their heights suit.
fn random_trail(rng: &mut Rng, heights: &Grid<Option<usize>>) -> Option<Vec<Point>> {
    let suits = |at: Point, level: usize| heights[at].is_none_or(|other| other == level);
    let start = heights.point_of(rng.range(0..heights.cells().len()));
    if !suits(start, 0) {
        return None;
    }
    let mut trail = vec![start];
    for level in 1..LEVELS {
        let around = heights.neighbours(trail[level - 1]);
        let steps = around.filter(|&to| suits(to, level) && !trail.contains(&to)).collect_vec();
        if steps.is_empty() {
            return None;
        }
        trail.push(*rng.pick(&steps));
    }
    Some(trail)
}

unusual_inputs!(
    10,
    [
        Unusual::new("0").gives(1, 0).gives(2, 0),
        Unusual::new("012345678\n123456789").gives(1, 1).gives(2, 9),
    ]
);

//! Hoof It: random heights, with trails laid over them.

use aoc_core::prelude::*;
use aoc_core::{Unusual, scaled, unusual_inputs};
use itertools::Itertools;

#[generator(10, seed = 1)]
fn heights(rng: &mut Rng, scale: f64) -> String {
    let side = scaled(55, scale.sqrt(), 4);
    let (width, height) = (side + rng.range(0..3), side + rng.range(0..3));
    let mut heights = Grid::new(width, height, None);
    // A trail may share the cells of others where their heights suit it.
    for _ in 0..2 * width * height {
        let mut trail = vec![heights.point_of(rng.range(0..width * height))];
        let suits = |at: Point, level: usize| heights[at].is_none_or(|other| other == level);
        while trail.len() < 10 && suits(trail[0], 0) {
            let steps = heights.neighbours(trail[trail.len() - 1]);
            let steps =
                steps.filter(|&to| suits(to, trail.len()) && !trail.contains(&to)).collect_vec();
            if steps.is_empty() {
                break;
            }
            trail.push(*rng.pick(&steps));
        }
        if trail.len() == 10 {
            trail.into_iter().enumerate().for_each(|(level, at)| heights[at] = Some(level));
        }
    }
    format!("{}\n", heights.map(|level| b'0' + level.unwrap_or_else(|| rng.range(0..10)) as u8))
}

unusual_inputs!(
    10,
    [
        Unusual::new("0").gives(1, 0).gives(2, 0),
        Unusual::new("012345678\n123456789").gives(1, 1).gives(2, 9),
    ]
);

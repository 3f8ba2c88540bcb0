//! Treetop Tree House: look out from every tree in all four directions.

use aoc_core::prelude::*;
use aoc_core::{Unusual, scaled, unusual_inputs};

#[generator(8, seed = 1)]
fn forest(rng: &mut Rng, scale: f64) -> String {
    // The trees grow taller toward the middle.
    let side = scaled(99 * 99, scale, 9).isqrt();
    let middle = Point::new(side as i64 / 2, side as i64 / 2);
    let heights = Grid::from_fn(side, side, |tree| {
        let tallest = 9 - (7 * tree.squared_distance(middle) / middle.x.pow(2)).isqrt() * 2;
        let tallest = tallest.max(2) as u8;
        rng.range(tallest.saturating_sub(4)..=tallest)
    });
    format!("{heights}\n")
}

#[day(8, part = 1, variant = "plain")]
fn visible_trees(text: &str) -> Result<usize> {
    let heights = parse!(text, grid(digit))?;
    let is_clear = |tree, way| heights.ray(tree, way).all(|other| heights[other] < heights[tree]);
    Ok(heights
        .points()
        .filter(|&tree| Direction::ALL.iter().any(|&way| is_clear(tree, way)))
        .count())
}

#[day(8, part = 2, variant = "plain")]
fn best_scenic_score(text: &str) -> Result<u64> {
    let heights = parse!(text, grid(digit))?;
    let view = |tree: Point, way: Direction| {
        let mut seen = 0;
        for other in heights.ray(tree, way) {
            seen += 1;
            if heights[other] >= heights[tree] {
                break;
            }
        }
        seen
    };
    let score = |tree| Direction::ALL.iter().map(|&way| view(tree, way)).product();
    Ok(heights.points().map(score).fold(0, u64::max))
}

unusual_inputs!(8, [Unusual::new("123\n45").refused(1, ":2:"),]);

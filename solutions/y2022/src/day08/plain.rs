//! Treetop Tree House: look out from every tree in all four directions.

use aoc_core::prelude::*;

#[day(8, part = 1, variant = "plain")]
fn visible_trees(text: &str) -> Result<usize> {
    let heights = parse!(text, grid(digit))?;
    let is_clear = |tree, way| heights.ray(tree, way).all(|other| heights[other] < heights[tree]);
    let is_visible = |&tree: &Point| Direction::ALL.iter().any(|&way| is_clear(tree, way));
    Ok(heights.points().filter(is_visible).count())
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

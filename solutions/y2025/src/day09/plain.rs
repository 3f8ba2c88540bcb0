//! Try every pair of red tiles. One tile stands for each block between their rows and columns.

use aoc_core::limit;
use aoc_core::prelude::*;
use itertools::Itertools;

#[day(9, part = 1, variant = "plain", input = super)]
fn largest(tiles: &[Point]) -> Option<i64> {
    rectangles(tiles).map(area).max()
}

#[day(9, part = 2, variant = "plain", input = super)]
fn largest_inside(tiles: &[Point]) -> Result<i64> {
    limit(tiles.len(), 1000, "red tiles")?;
    let bare = bare_samples(tiles);
    let is_inside = |rectangle: &Bounds| {
        let from_top = &bare[bare.partition_point(|at| at.y < rectangle.min.y)..];
        let mut in_its_rows = from_top.iter().take_while(|at| at.y <= rectangle.max.y);
        !in_its_rows.any(|&at| rectangle.contains(at))
    };
    let mut largest_first = rectangles(tiles).sorted_by_key(|&rectangle| -area(rectangle));
    let best = largest_first.find(is_inside).ok_or("there is no loop")?;
    Ok(area(best))
}

/// One tile of each block that is outside the loop, in reading order.
fn bare_samples(tiles: &[Point]) -> Vec<Point> {
    let ends = tiles.iter().circular_tuple_windows();
    let edges = ends.filter_map(|(&a, &b)| Bounds::of([a, b])).collect_vec();
    let xs = tiles.iter().flat_map(|tile| [tile.x, tile.x + 1]).sorted().dedup().collect_vec();
    let ys = tiles.iter().flat_map(|tile| [tile.y, tile.y + 1]).sorted().dedup().collect_vec();

    let mut bare = Vec::new();
    for &y in &ys {
        for &x in &xs {
            let at = Point::new(x, y);
            // From the inside, a line to the left crosses the loop an odd number of times.
            let is_crossed = |edge: &&Bounds| edge.min.x < x && edge.min.y <= y && y < edge.max.y;
            let is_outside = edges.iter().filter(is_crossed).count() % 2 == 0;
            if is_outside && !edges.iter().any(|edge| edge.contains(at)) {
                bare.push(at);
            }
        }
    }
    bare
}

fn rectangles(tiles: &[Point]) -> impl Iterator<Item = Bounds> {
    tiles.iter().copied().array_combinations::<2>().filter_map(Bounds::of)
}

fn area(rectangle: Bounds) -> i64 {
    rectangle.size().x * rectangle.size().y
}

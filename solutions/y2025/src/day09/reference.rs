//! Movie Theater: try every pair of red tiles. One tile stands for each block between their rows and columns.

use aoc_core::prelude::*;
use aoc_core::{Unusual, limit, scaled, unusual_inputs};
use itertools::{Itertools, iproduct};

/// A ragged disc with a notch cut nearly through it. The raggedness is that of one step, so a small disc
/// can have any outline.
#[generator(9, seed = 1)]
fn disc(rng: &mut Rng, scale: f64) -> String {
    let columns = scaled(123, scale, 2) as i64;
    let step = (columns * columns / 19).clamp(2, 800);
    let radius = columns * step / 2;
    let xs = (0..=columns).map(|column| column * step + rng.range(0..step)).collect_vec();
    let (near, far) = (rng.range(1..=step), rng.range(0..=step));
    let mut rim = |gap: i64| {
        let mut heights: Vec<i64> = Vec::new();
        for column in 0..columns {
            let aside = column * step + step / 2 - radius;
            let height = (radius * radius - aside * aside).isqrt() + rng.range(-step..=step);
            let height = height.max(0) + gap + 1;
            heights.push(height + i64::from(heights.last() == Some(&height)));
        }
        let ends = heights.into_iter().zip(xs.windows(2));
        ends.flat_map(|(y, ends)| [(ends[0], y), (ends[1], y)]).collect_vec()
    };
    let mut tiles = rim(near);
    tiles.extend(rim(far).into_iter().rev().map(|(x, y)| (x, -y)));
    let depth = xs[xs.len() - 1] - rng.range(1..=radius / 10 + step);
    if depth > xs[0] {
        tiles.extend([(xs[0], -far), (depth, -far), (depth, near), (xs[0], near)]);
    }
    let (middle, first) = (radius + 2 * step + 3, rng.range(0..tiles.len()));
    tiles.rotate_left(first);
    tiles.iter().map(|(x, y)| format!("{},{}\n", x + 1, y + middle)).collect()
}

#[day(9, part = 1, variant = "plain", input = super)]
fn largest(tiles: &[Point]) -> Option<i64> {
    rectangles(tiles).map(|rectangle| rectangle.size().x * rectangle.size().y).max()
}

#[day(9, part = 2, variant = "plain", input = super)]
fn largest_inside(tiles: &[Point]) -> Result<i64> {
    limit(tiles.len(), 1000, "red tiles")?;
    let edges = tiles.iter().circular_tuple_windows().filter_map(|(&a, &b)| Bounds::of([a, b]));
    let edges = edges.collect_vec();
    let is_coloured = |at: Point| {
        let is_crossed =
            |edge: &&Bounds| edge.min.x < at.x && edge.min.y <= at.y && at.y < edge.max.y;
        edges.iter().any(|edge| edge.contains(at))
            || edges.iter().filter(is_crossed).count() % 2 == 1
    };
    let xs = tiles.iter().flat_map(|tile| [tile.x, tile.x + 1]).sorted().dedup().collect_vec();
    let ys = tiles.iter().flat_map(|tile| [tile.y, tile.y + 1]).sorted().dedup().collect_vec();
    let samples = iproduct!(ys, xs).map(|(y, x)| Point::new(x, y));
    let bare = samples.filter(|&at| !is_coloured(at)).collect_vec();
    let is_inside = |rectangle: &Bounds| {
        let rows = &bare[bare.partition_point(|at| at.y < rectangle.min.y)..];
        !rows.iter().take_while(|at| at.y <= rectangle.max.y).any(|&at| rectangle.contains(at))
    };
    let area = |rectangle: &Bounds| rectangle.size().x * rectangle.size().y;
    Ok(rectangles(tiles)
        .sorted_by_key(area)
        .rev()
        .find(is_inside)
        .as_ref()
        .map(area)
        .ok_or("there is no loop")?)
}

fn rectangles(tiles: &[Point]) -> impl Iterator<Item = Bounds> {
    tiles.iter().copied().array_combinations::<2>().filter_map(Bounds::of)
}

unusual_inputs!(
    9,
    [
        Unusual::new("1,1\n2,1\n2,2\n1,2").gives(1, 4).gives(2, 4),
        Unusual::new("1,1\n3,1\n6,1\n6,4\n1,4").gives(2, 24),
        // A notch from the side, with no tile in it, and with a row of them.
        Unusual::new("1,1\n9,1\n9,6\n1,6\n1,4\n7,4\n7,3\n1,3").gives(2, 54),
        Unusual::new("1,1\n9,1\n9,7\n1,7\n1,5\n7,5\n7,3\n1,3").gives(1, 63).gives(2, 27),
        Unusual::new("1,1\n5,1\n5,5\n2,4").gives(1, 25).refused(2, "no straight line"),
        Unusual::new("1,3\n5,3\n5,5\n3,5\n3,1\n1,1").refused(2, "meets itself"),
    ]
);

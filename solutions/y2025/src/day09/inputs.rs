//! Loops of red tiles.

use aoc_core::prelude::*;
use aoc_core::{Unusual, scaled, unusual_inputs};
use itertools::Itertools;

/// A ragged disc with a notch cut nearly through it. The raggedness is that of one step, so a small disc
/// can have any outline.
#[generator(9, seed = 1)]
fn disc(rng: &mut Rng, scale: f64) -> String {
    let columns = scaled(123, scale, 2) as i64;
    let step = (columns * columns / 19).clamp(2, 780);
    let radius = columns * step / 2;
    let walls = (0..=columns).map(|column| column * step + rng.range(0..step)).collect_vec();
    // How far the notch reaches below the middle line, and above it.
    let below = rng.range(1..=step);
    let above = rng.range(0..=step);

    let mut tiles = half_rim(rng, &walls, step, below);
    let upper_half = half_rim(rng, &walls, step, above);
    tiles.extend(upper_half.iter().rev().map(|tile| Point::new(tile.x, -tile.y)));

    let mouth = walls[0];
    let end = walls[walls.len() - 1] - rng.range(1..=radius / 10 + step);
    if end > mouth {
        let notch = [(mouth, -above), (end, -above), (end, below), (mouth, below)];
        tiles.extend(notch.map(Point::from));
    }

    // A real list starts opposite the notch and goes this way round, so the notch's end is always on the same lines.
    tiles.reverse();
    let first = if scale < 1.0 { rng.range(0..tiles.len()) } else { tiles.len() / 2 + 1 };
    tiles.rotate_left(first);
    let middle = radius + 2 * step + 3;
    tiles.iter().map(|tile| format!("{},{}\n", tile.x + 1, tile.y + middle)).collect()
}

/// The steps of half a circle from left to right, all more than `gap` below the middle line.
fn half_rim(rng: &mut Rng, walls: &[i64], step: i64, gap: i64) -> Vec<Point> {
    let radius = (walls.len() as i64 - 1) * step / 2;
    let mut tiles: Vec<Point> = Vec::new();
    for (column, sides) in (0..).zip(walls.windows(2)) {
        let aside = column * step + step / 2 - radius;
        let on_circle = (radius * radius - aside * aside).isqrt();
        let ragged = on_circle + rng.range(-step..=step);
        let mut y = ragged.max(0) + gap + 1;
        // Two steps at one height would share a tile.
        if tiles.last().is_some_and(|last| last.y == y) {
            y += 1;
        }
        tiles.push(Point::new(sides[0], y));
        tiles.push(Point::new(sides[1], y));
    }
    tiles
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

//! Bytes that build a maze, and then close it.

use aoc_common::perfect_maze;
use aoc_core::{Unusual, prelude::*, scaled, unusual_inputs};
use itertools::Itertools;

/// The walls of a maze fall first, roughly from the top left, and then some of its passages.
#[generator(18, seed = 1)]
fn falling(rng: &mut Rng, scale: f64) -> Generated {
    let rooms = scaled(36, scale.sqrt(), 2);
    let size = 2 * rooms - 1;
    let walled_maze = perfect_maze(rng, rooms, rooms);
    let maze = walled_maze.crop(Point::new(1, 1), walled_maze.size() - Point::new(2, 2));

    let exit = maze.bounds().max;
    let mut cells = maze.points().filter(|&at| at != Point::ORIGIN && at != exit).collect_vec();
    rng.shuffle(&mut cells);
    let (mut falling, passages): (Vec<_>, Vec<_>) =
        cells.into_iter().partition(|&at| maze[at] == b'#');
    falling.sort_by_cached_key(|at| at.x + at.y + rng.range(0..size as i64 / 2 + 1));
    let bytes = scaled(1024, scale, 1).min(falling.len());

    // At the real size this is 1,000, which makes the 3,450 bytes of every real list.
    let count = passages.len() * 1000 / 2589;
    // The cells beside the start come last, and are sure to close the way.
    let (beside_start, others): (Vec<_>, Vec<_>) =
        passages.into_iter().partition(|at| at.taxicab(Point::ORIGIN) == 1);
    falling.extend(others.into_iter().take(count.saturating_sub(beside_start.len())));
    falling.extend(beside_start);
    Generated::new(falling.iter().join("\n") + "\n").with("size", size).with("bytes", bytes)
}

unusual_inputs!(
    18,
    [
        Unusual::new("5,5\n70,70").with("bytes", 1).gives(1, 140).gives(2, "70,70"),
        Unusual::new("5,5\n0,0").refused(2, "where you stand"),
        Unusual::new("1,0\n0,1").with("bytes", 2).refused(1, "no path").gives(2, "0,1"),
        Unusual::new("3,3").refused(1, "only 1 of the first 1024").refused(2, "no byte cuts off"),
        Unusual::new("71,3").refused(2, "outside"),
    ]
);

//! Sand Slabs: take out each brick in turn, and let all the others settle again.

use std::collections::HashMap;

use aoc_core::prelude::*;
use aoc_core::{Unusual, limit, scaled, unusual_inputs};
use itertools::{Itertools, iproduct};

#[generator(22, seed = 1)]
fn snapshot(rng: &mut Rng, scale: f64) -> String {
    let count = scaled(1300, scale, 1);
    let side = (count.isqrt() + 1).min(10) as i64;
    let mut heights = Grid::new(side as usize, side as usize, 0);
    let brick = |_| {
        let length = rng.range(0..side.min(5));
        let [dx, dy, dz] = *rng.pick(&[[1, 0, 0], [1, 0, 0], [0, 1, 0], [0, 1, 0], [0, 0, 1]]);
        let min = Point::new(rng.range(0..side - dx * length), rng.range(0..side - dy * length));
        let max = min + Point::new(dx, dy) * length;
        let shadow = Bounds { min, max }.points();
        let z = shadow.clone().map(|at| heights[at]).fold(0, i64::max) + rng.range(1..=3_i64);
        shadow.for_each(|at| heights[at] = z + dz * length);
        format!("{},{},{z}~{},{},{}\n", min.x, min.y, max.x, max.y, z + dz * length)
    };
    let mut bricks = (0..count).map(brick).collect_vec();
    rng.shuffle(&mut bricks);
    bricks.concat()
}

#[day(22, variant = "plain", input = super)]
fn safe_and_falling(mut bricks: Vec<(Point3, Point3)>) -> Result<(usize, usize)> {
    limit(bricks.len(), 5000, "bricks")?;
    settle(&mut bricks);
    bricks.sort_by_key(|(low, _)| low.z);
    let without = |gone| settle(&mut [&bricks[..gone], &bricks[gone + 1..]].concat());
    let falls = (0..bricks.len()).map(without).collect_vec();
    Ok((falls.iter().filter(|&&count| count == 0).count(), falls.iter().sum()))
}

/// Gives how many of the bricks, which are listed from the ground up, have moved.
fn settle(bricks: &mut [(Point3, Point3)]) -> usize {
    let (mut heights, mut moved) = (HashMap::new(), 0);
    for (low, high) in bricks {
        let shadow = iproduct!(low.x..=high.x, low.y..=high.y);
        let drop = low.z - 1 - shadow.clone().filter_map(|at| heights.get(&at)).max().unwrap_or(&0);
        (low.z, high.z) = (low.z - drop, high.z - drop);
        heights.extend(shadow.map(|at| (at, high.z)));
        moved += usize::from(drop > 0);
    }
    moved
}

unusual_inputs!(
    22,
    [
        Unusual::new("0,0,9~0,0,9").gives(1, 1).gives(2, 0),
        Unusual::new("0,0,1~0,0,1\n0,0,3~0,0,4000000000\n0,0,2~0,0,2").gives(1, 1).gives(2, 3),
        // A bridge on two posts, which both stand on one beam.
        Unusual::new("0,0,1~2,0,1\n0,0,2~0,0,2\n2,0,2~2,0,2\n0,0,5~2,0,5").gives(1, 3).gives(2, 3),
        Unusual::new("0,1,1~2,1,1\n1,0,1~1,2,1").refused(1, "overlaps"),
        Unusual::new("0,0,1~1,1,1").refused(1, "straight"),
        Unusual::new("0,0,1~4000000000,0,1").refused(1, "limit"),
    ]
);

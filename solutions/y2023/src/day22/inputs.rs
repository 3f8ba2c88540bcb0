//! Short bricks over a small floor, each a little above those before it.

use aoc_core::prelude::*;
use aoc_core::{Unusual, scaled, unusual_inputs};

/// Most bricks lie flat.
const AXES: [[i64; 3]; 5] = [[1, 0, 0], [1, 0, 0], [0, 1, 0], [0, 1, 0], [0, 0, 1]];

#[generator(22, seed = 1)]
fn snapshot(rng: &mut Rng, scale: f64) -> String {
    let count = scaled(1300, scale, 1);
    let side = (count.isqrt() + 1).min(10) as i64;
    let mut heights = Grid::of_size(Point::new(side, side), 0);
    let mut lines = Vec::new();
    for _ in 0..count {
        let reach = rng.range(0..side.min(5));
        let [dx, dy, dz] = rng.pick(&AXES).map(|part| part * reach);
        let min = Point::new(rng.range(0..side - dx), rng.range(0..side - dy));
        let max = min + Point::new(dx, dy);
        let shadow = Bounds { min, max };
        let floor = shadow.points().map(|column| heights[column]).fold(0, i64::max);
        let bottom = floor + rng.range(1..=3_i64);
        let top = bottom + dz;
        for column in shadow.points() {
            heights[column] = top;
        }
        lines.push(format!("{},{},{bottom}~{},{},{top}\n", min.x, min.y, max.x, max.y));
    }
    rng.shuffle(&mut lines);
    lines.concat()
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

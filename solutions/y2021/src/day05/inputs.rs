//! Hydrothermal Venture: lines across a square floor.

use aoc_core::prelude::*;
use aoc_core::{Unusual, scaled, unusual_inputs};

#[generator(5, seed = 1)]
fn vents(rng: &mut Rng, scale: f64) -> String {
    let side = scaled(990, scale.sqrt(), 5) as i64;
    (0..scaled(500, scale, 6)).map(|_| line(rng, side)).collect()
}

fn line(rng: &mut Rng, side: i64) -> String {
    // Real lines keep 10 away from the axes.
    let margin = side / 99;
    let floor = Bounds { min: Point::new(margin, margin), max: Point::new(side - 1, side - 1) };
    loop {
        let from = Point::new(rng.range(margin..side), rng.range(margin..side));
        let step = *rng.pick(&Point::ORIGIN.neighbours8());
        let to = from + step * rng.range(1..side);
        if floor.contains(to) {
            return format!("{from} -> {to}\n");
        }
    }
}

unusual_inputs!(
    5,
    [
        Unusual::new("3000000000,7 -> 3000000004,7\n3000000001,6 -> 3000000003,8\n0,99 -> 0,99")
            .gives(1, 0)
            .gives(2, 1),
        Unusual::new("0,0 -> 2,0\n".repeat(258)).gives(1, 3),
        Unusual::new("0,0 -> 4,2").refused(1, "45 degrees"),
        Unusual::new("0,0 -> 900000000,900000000").refused(2, "limit"),
        // The floor has more cells than 64 bits can count.
        Unusual::new("4294967295,4294967295 -> 4294967295,4294967294\n".repeat(2)).gives(1, 2),
    ]
);

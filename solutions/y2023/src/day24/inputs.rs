//! Throws a rock, and puts each stone where it will be hit. Fewer stones have smaller numbers too.

use aoc_core::prelude::*;
use aoc_core::{Unusual, scaled, unusual_inputs};
use itertools::Itertools;

use super::stone::Stone;

#[generator(24, seed = 1)]
fn hail(rng: &mut Rng, scale: f64) -> Generated {
    let count = scaled(300, scale, 3);
    // The test area runs from two of these units to four.
    let unit = 10_i64.pow((count as u32).min(14));
    let fastest = (3 * count as i32).min(300);
    loop {
        let rock = Stone {
            position: std::array::from_fn(|_| rng.range(2 * unit..4 * unit)),
            velocity: std::array::from_fn(|_| rng.range(-fastest..=fastest)),
        };
        let stones = (0..count).map(|_| stone_hit_by(rng, &rock, unit, fastest)).collect_vec();
        // Draw again if the stones leave the throw open, or if two paths overlap anywhere near.
        if super::throw(&stones).is_ok() && super::crossings(&stones, 0, 10 * unit).is_ok() {
            let text: String = stones.iter().map(line).collect();
            return Generated::new(text).with("low", 2 * unit).with("high", 4 * unit);
        }
    }
}

fn stone_hit_by(rng: &mut Rng, rock: &Stone, unit: i64, fastest: i32) -> Stone {
    let time = rng.range(1..unit / i64::from(fastest));
    let velocity: [i32; 3] = std::array::from_fn(|_| rng.range(1..=fastest) * rng.pick(&[-1, 1]));
    let position = std::array::from_fn(|axis| {
        let closing_speed = rock.velocity[axis] - velocity[axis];
        rock.position[axis] + time * i64::from(closing_speed)
    });
    Stone { position, velocity }
}

fn line(Stone { position, velocity }: &Stone) -> String {
    format!("{} @ {}\n", position.iter().join(", "), velocity.iter().join(", "))
}

fn in_area(low: i64, high: i64, stones: &str) -> Unusual {
    Unusual::new(stones).with("low", low).with("high", high)
}

unusual_inputs!(
    24,
    [
        // Paths along the axes, which cross on a corner of the area, or just outside it.
        in_area(5, 9, "0, 5, 0 @ 1, 0, 0\n9, 0, 0 @ 0, 1, 0").gives(1, 1),
        in_area(5, 8, "0, 5, 0 @ 1, 0, 0\n9, 0, 0 @ 0, 1, 0").gives(1, 0),
        // They cross a third of a unit past the area's edge, which a float cannot tell.
        in_area(
            0,
            9_000_000_000_000_000_000,
            "9000000000000000000, 1, 0 @ 1, 3, 0\n8999999999999999990, 2, 0 @ 1, 0, 0"
        )
        .gives(1, 0),
        Unusual::new("1, 2, 3 @ 4, 5, 6\n".repeat(30_001)).refused(1, "limit of 30000 stones"),
        // Paths on one line, which share the part from 5 on.
        in_area(0, 9, "0, 0, 0 @ 1, 1, 0\n5, 5, 0 @ 2, 2, 0")
            .refused(1, "overlap")
            .refused(2, "too few"),
        in_area(0, 4, "0, 0, 0 @ 1, 1, 0\n5, 5, 0 @ 2, 2, 0").gives(1, 0),
        in_area(0, 9, "0, 0, 0 @ -1, -1, 0\n5, 5, 0 @ 2, 2, 0").gives(1, 0),
        // They share a stretch that passes the area on one side, on the other, or runs through it.
        in_area(10, 20, "0, 0, 0 @ 4, 1, 0\n40, 10, 0 @ -4, -1, 0").gives(1, 0),
        in_area(10, 20, "0, 0, 0 @ 1, 4, 0\n20, 80, 0 @ -1, -4, 0").gives(1, 0),
        in_area(10, 20, "15, 0, 0 @ 0, 1, 0\n15, 40, 0 @ 0, -1, 0").refused(1, "overlap"),
        in_area(10, 20, "25, 0, 0 @ 0, 1, 0\n25, 40, 0 @ 0, -1, 0").gives(1, 0),
        Unusual::new("1, 2, 3 @ 4, 5, 7\n9, 1, 4 @ 2, 8, 1\n5, 7, 1 @ 3, 1, 9\n8, 8, 2 @ 1, 6, 2")
            .refused(2, "no throw"),
    ]
);

//! Clouds of junction boxes.

use aoc_core::prelude::*;
use aoc_core::{Unusual, scaled, unusual_inputs};
use itertools::Itertools;

#[generator(8, seed = 1)]
fn boxes(rng: &mut Rng, scale: f64) -> Generated {
    let count = scaled(1000, scale, 4);
    let side = 100 * count as i64;
    let pairs = (count * count / 60).clamp(1, count);
    // Draw again if a tie leaves an answer open, or if too few circuits remain.
    loop {
        let mut place = || rng.range(0..side);
        let mut text = String::new();
        for _ in 0..count {
            text += &format!("{},{},{}\n", place(), place(), place());
        }
        let answers = super::boxes(&text).and_then(|boxes| super::connect(&boxes, pairs));
        if let Ok((Ok(_), Ok(_))) = answers {
            return Generated::new(text).with("pairs", pairs);
        }
    }
}

/// A solid cube of boxes, whose corner is so far along the `x` axis.
fn cube(side: i64, left: i64) -> String {
    let place = |number: i64| {
        let x = left + number % side;
        let y = number / side % side;
        let z = number / side / side;
        format!("{x},{y},{z}\n")
    };
    (0..side.pow(3)).map(place).join("")
}

unusual_inputs!(
    8,
    [
        Unusual::new("3,0,0\n5,9,9").gives(2, 15).refused(1, "do not make 1000 pairs"),
        Unusual::new("1,0,0\n2,0,0\n4,0,0\n9000,0,0").with("pairs", 1).gives(1, 2).gives(2, 36000),
        Unusual::new("1,0,0\n2,0,0\n4,0,0").with("pairs", 1).refused(1, "fewer than three"),
        Unusual::new("1,0,0\n2,0,0\n3,0,0").with("pairs", 1).refused(1, "tie").refused(2, "tie"),
        Unusual::new("2,1,0\n2,2,0\n2,3,0").gives(2, 4),
        Unusual::new("1,2,3\n1,2,3").refused(2, "all apart"),
        Unusual::new("1,0,0\n2,0,0\n9000000000,0,0").refused(2, "along one axis"),
        // One box far from the rest, and two bunches far apart.
        Unusual::new(cube(6, 0) + "90000000,0,0").gives(2, 5 * 90_000_000),
        Unusual::new(cube(20, 0) + "90000000,0,0").gives(2, 19 * 90_000_000).slow(),
        Unusual::new(cube(18, 0) + &cube(18, 1_000_000)).gives(2, 17 * 1_000_000).slow(),
    ]
);

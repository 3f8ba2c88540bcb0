//! Cups, many with a smaller cup or a closed box inside. The first is under the spring, and mostly spills on both sides.
//! The next few often have a wall right in one of those streams, or just beside it, which brings out mistakes.
//!
//! They keep the distances that real scans do, since many solvers go wrong where water has less room. Two cups have at
//! least two squares between them. A cup's walls differ by a square at most. What is inside it keeps well clear of its
//! walls and floor, and is either under water or sticks right out.

use aoc_core::prelude::*;
use aoc_core::{Unusual, scaled, unusual_inputs};

use super::SPRING;

/// How far an inner shape is at least from the walls of its cup.
const FROM_WALLS: i64 = 5;
/// How far an inner cup may stick out, and how far it is at least from the floor.
const CLEARANCE: i64 = 3;
/// Only the highest cup lies above this row.
const TOP: i64 = 13;

#[generator(17, seed = 1)]
fn scan(rng: &mut Rng, scale: f64) -> String {
    let reach = scaled(120, scale.sqrt().min(1.0), 10) as i64;
    let depth = scaled(1800, scale, rng.range(30..=90)).min(200_000) as i64;
    let largest = Point::new(28, reach.clamp(14, 28));
    let mut taken: Vec<Bounds> = Vec::new();
    let mut veins = Vec::from(highest_cup(rng, reach));
    for _ in 0..scaled(1100, scale, 20).min(100_000) {
        let size = Point::new(rng.range(2..=largest.x), rng.range(2..=largest.y));
        let min = match taken[..] {
            [] => Point::new(SPRING.x - rng.range(0..=size.x), TOP + rng.range(0..4_i64)),
            [first] | [first, _] if rng.chance(0.7) => {
                let stream = *rng.pick(&[first.min.x - 1, first.max.x + 1]);
                let wall = stream + rng.range(-1..=1_i64);
                Point::new(*rng.pick(&[wall, wall - size.x]), TOP + rng.range(0..depth))
            }
            _ => Point::new(
                SPRING.x - size.x / 2 + rng.range(-reach..=reach),
                TOP + rng.range(0..depth),
            ),
        };
        let cup = Bounds { min, max: min + size };
        let room = Bounds { min: min - Point::new(0, CLEARANCE), ..cup };
        if taken.iter().any(|&other| overlap(room.grow(2), other)) {
            continue;
        }
        let is_uneven = rng.chance(if taken.is_empty() { 0.4 } else { 0.65 });
        taken.push(room);
        let mut tops = [min.y, min.y + i64::from(is_uneven)];
        let inside = Bounds { min: Point::new(min.x, tops[1]), ..cup };
        rng.shuffle(&mut tops);
        veins.extend(floor_and_walls(cup, tops));
        if rng.chance(0.7) {
            veins.extend(inner_shape(rng, inside));
        }
    }
    rng.shuffle(&mut veins);
    veins.concat()
}

/// In a real scan the water falls freely through the first rows that count. So this cup is off to a side, and stays dry.
fn highest_cup(rng: &mut Rng, reach: i64) -> [String; 3] {
    let size = Point::new(rng.range(2..=8), rng.range(2..=3));
    let gap = rng.range(2..=reach);
    let left = *rng.pick(&[SPRING.x + gap, SPRING.x - gap - size.x]);
    let min = Point::new(left, rng.range(3..=4));
    floor_and_walls(Bounds { min, max: min + size }, [min.y, min.y])
}

fn overlap(a: Bounds, b: Bounds) -> bool {
    a.min.y <= b.max.y && b.min.y <= a.max.y && a.min.x <= b.max.x && b.min.x <= a.max.x
}

/// A cup or a box within a cup that reaches up to its lower rim. Nothing if there is no room.
fn inner_shape(rng: &mut Rng, cup: Bounds) -> Vec<String> {
    let min = cup.min + Point::new(FROM_WALLS, 2);
    let max = cup.max - Point::new(FROM_WALLS, CLEARANCE);
    if max.x < min.x + 2 || max.y < min.y + 2 {
        return Vec::new();
    }
    let left = rng.range(min.x..=max.x - 2);
    let right = rng.range(left + 2..=max.x);
    let bottom = rng.range(min.y + 2..=max.y);
    let sticks_out = rng.chance(0.3);
    let top = if sticks_out { cup.min.y - CLEARANCE } else { rng.range(min.y..=bottom - 2) };
    let shape = Bounds { min: Point::new(left, top), max: Point::new(right, bottom) };
    let mut veins = Vec::from(floor_and_walls(shape, [top, top]));
    if !sticks_out && rng.chance(0.5) {
        veins.push(format!("y={top}, x={left}..{right}\n"));
    }
    veins
}

fn floor_and_walls(Bounds { min, max }: Bounds, [left_top, right_top]: [i64; 2]) -> [String; 3] {
    [
        format!("y={}, x={}..{}\n", max.y, min.x, max.x),
        format!("x={}, y={left_top}..{}\n", min.x, max.y),
        format!("x={}, y={right_top}..{}\n", max.x, max.y),
    ]
}

unusual_inputs!(
    17,
    [
        // The water falls beside the outermost clay, and the rows above that clay do not count.
        Unusual::new("y=5, x=499..501").gives(1, 2).gives(2, 0),
        // The stream lands on a wall, and goes both into the cup and past it.
        Unusual::new("x=500, y=2..4\nx=503, y=2..4\ny=4, x=500..503").gives(1, 10).gives(2, 4),
        Unusual::new("x=499, y=0..1\nx=501, y=0..1\ny=1, x=499..501").gives(1, 1).gives(2, 1),
        Unusual::new("x=500, y=9..3").refused(1, "backwards"),
        Unusual::new(NESTED).gives(1, 713).gives(2, 631),
        Unusual::new(RIM_AT_THE_TOP).gives(1, 59).gives(2, 20),
        Unusual::new(LEFT_OF_ZERO).gives(1, 512).gives(2, 0),
    ]
);

const NESTED: &str = "\
y=18, x=507..515
y=33, x=478..487
x=507, y=8..18
x=510, y=13..15
x=497, y=9..13
x=492, y=15..19
x=515, y=11..18
x=487, y=30..33
x=488, y=15..19
x=520, y=2..24
x=485, y=4..24
y=15, x=488..492
y=24, x=485..520
y=13, x=497..503
x=503, y=9..13
x=512, y=13..15
x=478, y=30..33
y=15, x=510..512
y=19, x=488..492";

const RIM_AT_THE_TOP: &str = "\
x=497, y=7..7
x=501, y=1..4
y=4, x=498..501
x=499, y=8..10
y=10, x=499..507
x=498, y=1..4
y=13, x=496..496
x=507, y=7..10";

const LEFT_OF_ZERO: &str = "\
y=10, x=0..6
x=0, y=8..10
x=6, y=8..10
y=3, x=0..502
x=502, y=1..3";

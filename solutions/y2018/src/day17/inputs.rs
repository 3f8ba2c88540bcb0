//! Cups with walls of unequal height, many with a smaller cup or a closed box inside. As in real scans, none touch.
//!
//! The first is under the spring, and even the smallest scans have some inside others, and streams that meet again.

use aoc_core::prelude::*;
use aoc_core::{Unusual, scaled, unusual_inputs};

use super::SPRING;

#[generator(17, seed = 1)]
fn scan(rng: &mut Rng, scale: f64) -> String {
    let reach = scaled(100, scale.sqrt().min(1.0), 7) as i64;
    let depth = scaled(1800, scale, 14).min(200_000) as i64;
    let largest = reach.clamp(9, 26);
    let mut shapes: Vec<Bounds> = Vec::new();
    let mut veins = Vec::new();
    for _ in 0..scaled(700, scale, 8).min(100_000) {
        let size = Point::new(rng.range(2..=largest), rng.range(2..=largest * 2 / 3));
        let left = match shapes.is_empty() {
            true => SPRING.x - rng.range(0..=size.x),
            false => SPRING.x - size.x / 2 + rng.range(-reach..=reach),
        };
        let min = Point::new(left, rng.range(2..if shapes.is_empty() { 6 } else { depth }));
        let shape = Bounds { min, max: min + size };
        if shapes.iter().any(|&other| overlap(shape.grow(1), other)) {
            continue;
        }
        shapes.push(shape);
        draw(rng, shape, &mut veins);

        if size.x >= 6 && size.y >= 3 && rng.chance(0.7) {
            // Its top may be level with the outer rim.
            let left = rng.range(min.x + 2..=shape.max.x - 4);
            let top = rng.range(min.y..=shape.max.y - 3);
            let right = rng.range(left + 2..=shape.max.x - 2);
            let bottom = rng.range(top + 1..=shape.max.y - 2);
            let inner = Bounds { min: Point::new(left, top), max: Point::new(right, bottom) };
            draw(rng, inner, &mut veins);
            if bottom > top + 1 && rng.chance(0.5) {
                veins.push(format!("y={top}, x={left}..{right}\n"));
            }
        }
    }
    rng.shuffle(&mut veins);
    veins.concat()
}

fn overlap(a: Bounds, b: Bounds) -> bool {
    a.min.y <= b.max.y && b.min.y <= a.max.y && a.min.x <= b.max.x && b.min.x <= a.max.x
}

/// Adds the floor and the walls of a cup.
fn draw(rng: &mut Rng, Bounds { min, max }: Bounds, veins: &mut Vec<String>) {
    veins.push(format!("y={}, x={}..{}\n", max.y, min.x, max.x));
    let mut tops = [min.y, min.y];
    if rng.chance(0.4) {
        tops[rng.range(0..2_usize)] = rng.range(min.y..=min.y.midpoint(max.y - 1));
    }
    for (x, top) in [min.x, max.x].into_iter().zip(tops) {
        veins.push(format!("x={x}, y={top}..{}\n", max.y));
    }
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

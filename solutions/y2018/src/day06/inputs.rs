//! Scattered coordinates, of which at least one has a finite area.

use aoc_core::prelude::*;
use aoc_core::{Unusual, scaled, unusual_inputs};

use super::largest_finite_area;

#[generator(6, seed = 1)]
fn coordinates(rng: &mut Rng, scale: f64) -> Generated {
    let count = scaled(50, scale, 5);
    let side = scaled(320, scale.sqrt(), 10) as i64;
    let mut points = Vec::new();
    while points.len() < count || largest_finite_area(&points).is_err() {
        let point = Point::new(rng.range(0..side), rng.range(0..side)) + Point::new(side, side) / 8;
        if points.len() == count {
            points.clear();
        }
        if !points.contains(&point) {
            points.push(point);
        }
    }
    let text: String = points.iter().map(|at| format!("{}, {}\n", at.x, at.y)).collect();
    // This is 10,000 at the real size, and keeps the region about as large as a third of the box.
    Generated::new(text).with("within", count as i64 * side * 5 / 8)
}

unusual_inputs!(
    6,
    [
        Unusual::new("4, 4").refused(1, "finite").gives(2, 199_980_001),
        Unusual::new("0, 2\n4, 2\n2, 0\n2, 4\n2, 2").with("within", 9).gives(1, 1).gives(2, 1),
        Unusual::new("0, 0\n900000, 900000").refused(1, "limit").gives(2, 0),
    ]
);

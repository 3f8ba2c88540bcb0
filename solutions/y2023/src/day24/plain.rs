//! Finds each crossing from the two lines' equations, and tries every slow rock.

use aoc_core::limit;
use aoc_core::prelude::*;
use itertools::{Itertools, iproduct};

use super::stone::Stone;

const X: usize = 0;
const Y: usize = 1;
const Z: usize = 2;

/// A stone or the rock, seen on two axes that are called x and y here.
#[derive(Clone, Copy)]
struct Flat {
    x: i128,
    y: i128,
    vx: i128,
    vy: i128,
}

impl Flat {
    fn of(Stone { position, velocity }: &Stone, first: usize, second: usize) -> Self {
        Self {
            x: position[first].into(),
            y: position[second].into(),
            vx: velocity[first].into(),
            vy: velocity[second].into(),
        }
    }

    /// `[a, b, c]`, where its line is `a x + b y = c`.
    fn line(self) -> [i128; 3] {
        [self.vy, -self.vx, self.vy * self.x - self.vx * self.y]
    }

    /// Whether the two are ever in one place, in the future or the past.
    fn meets(self, other: Self) -> bool {
        (self.x - other.x) * (other.vy - self.vy) == (self.y - other.y) * (other.vx - self.vx)
    }
}

/// The point `(x / divisor, y / divisor)`. The divisor is positive.
struct Crossing {
    x: i128,
    y: i128,
    divisor: i128,
}

/// Where two paths cross in the future, by Cramer's rule.
fn crossing(one: Flat, other: Flat) -> Option<Crossing> {
    let [a, b, c] = one.line();
    let [d, e, f] = other.line();
    let determinant = a * e - b * d;
    let x = (c * e - b * f) * determinant.signum();
    let y = (a * f - c * d) * determinant.signum();
    let divisor = determinant.abs();
    let is_ahead = |of: Flat| (x - of.x * divisor) * of.vx + (y - of.y * divisor) * of.vy >= 0;
    if divisor > 0 && is_ahead(one) && is_ahead(other) {
        Some(Crossing { x, y, divisor })
    } else {
        None
    }
}

#[day(24, part = 1, variant = "plain", input = super, with(low = 200_000_000_000_000, high = 400_000_000_000_000))]
fn crossings(stones: &[Stone], low: i128, high: i128) -> usize {
    let pairs = stones.iter().map(|stone| Flat::of(stone, X, Y)).array_combinations();
    let is_inside = |&Crossing { x, y, divisor }: &Crossing| {
        low * divisor <= x.min(y) && x.max(y) <= high * divisor
    };
    pairs.filter_map(|[one, other]| crossing(one, other)).filter(is_inside).count()
}

#[day(24, part = 2, variant = "plain", input = super)]
fn throw(stones: &[Stone]) -> Result<i128> {
    let mut fastest = 0;
    loop {
        fastest = 2 * fastest + 1;
        limit(fastest, 511, "units of speed for the rock")?;
        let from_above = flat_throws(stones, Y, fastest);
        let from_side = flat_throws(stones, Z, fastest);
        for (above, side) in iproduct!(&from_above, &from_side) {
            let agree = above.x == side.x && above.vx == side.vx;
            let from_front = Flat { x: above.y, y: side.y, vx: above.vy, vy: side.vy };
            if agree && stones.iter().all(|stone| from_front.meets(Flat::of(stone, Y, Z))) {
                return Ok(above.x + above.y + side.y);
            }
        }
    }
}

/// The throws that hit every stone when they are seen on x and one other axis.
fn flat_throws(stones: &[Stone], axis: usize, fastest: i128) -> Vec<Flat> {
    let stones = stones.iter().map(|stone| Flat::of(stone, X, axis)).collect_vec();
    let mut throws = Vec::new();
    for (vx, vy) in iproduct!(-fastest..=fastest, -fastest..=fastest) {
        // To a rock of the right velocity, all stones seem to fly through the place where it started.
        let as_seen = |&stone: &Flat| Flat { vx: stone.vx - vx, vy: stone.vy - vy, ..stone };
        let mut pairs = stones.iter().take(6).map(as_seen).array_combinations();
        let Some(start) = pairs.find_map(|[one, other]| crossing(one, other)) else { continue };
        let rock = Flat { x: start.x / start.divisor, y: start.y / start.divisor, vx, vy };
        if stones.iter().all(|&stone| rock.meets(stone)) {
            throws.push(rock);
        }
    }
    throws
}

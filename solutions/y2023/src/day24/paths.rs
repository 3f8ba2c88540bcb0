//! Where the paths of two stones meet, seen from above, with no rounding.
//!
//! In the plane, `a × b` is the number `a.x * b.y - a.y * b.x`, and `a × a` is 0. Let `gap` lead from
//! the first stone to the second, and let their velocities be `v` and `w`. The paths cross where
//! `t v = gap + u w`. Take the cross product of both sides with `w`, and then with `v`:
//!
//! ```text
//! t = (gap × w) / (v × w)        u = (gap × v) / (v × w)
//! ```
//!
//! The division is never done. What the times are compared with is multiplied instead.

use aoc_core::prelude::*;

use super::stone::Stone;

/// Both coordinates run from `low` to `high`.
#[derive(Clone, Copy)]
pub struct Area {
    pub low: i64,
    pub high: i64,
}

/// What two paths do inside the area.
#[derive(PartialEq)]
pub enum Meeting {
    Nowhere,
    Crossing,
    /// They lie on one line and share some of it, which may or may not be meant as a crossing.
    Overlap,
}

#[derive(Clone, Copy)]
struct Path {
    start: Point,
    velocity: Point,
}

impl Path {
    fn of(stone: &Stone) -> Self {
        let [x, y, _] = stone.position;
        let [vx, vy, _] = stone.velocity;
        Self { start: Point::new(x, y), velocity: Point::new(vx.into(), vy.into()) }
    }

    fn with_axes_swapped(self) -> Self {
        let swap = |point: Point| Point::new(point.y, point.x);
        Self { start: swap(self.start), velocity: swap(self.velocity) }
    }
}

fn product(a: i64, b: i64) -> i128 {
    i128::from(a) * i128::from(b)
}

fn cross(a: Point, b: Point) -> i128 {
    product(a.x, b.y) - product(a.y, b.x)
}

#[inline]
pub fn meeting(one: &Stone, other: &Stone, area: Area) -> Meeting {
    let one = Path::of(one);
    let other = Path::of(other);
    let turn = one.velocity.x * other.velocity.y - one.velocity.y * other.velocity.x;
    if turn == 0 {
        return if overlap(one, other, area) { Meeting::Overlap } else { Meeting::Nowhere };
    }

    // With the sign moved into the gap, the divisor is positive and keeps comparisons as they are.
    let gap = (other.start - one.start) * turn.signum();
    let divisor = turn.abs();
    let time = cross(gap, other.velocity);
    let other_time = cross(gap, one.velocity);
    let is_inside = |start: i64, speed: i64| {
        // 96 bits times 32 cannot wrap, and checking it would take most of the day's time.
        let travelled = time.wrapping_mul(speed.into());
        let past_low = product(start - area.low, divisor) + travelled;
        (0 <= past_low) & (past_low <= product(area.high - area.low, divisor))
    };
    // These tests are as good as random, so `&` is faster than the jumps of `&&`.
    let is_ahead = (time >= 0) & (other_time >= 0);
    if is_ahead & is_inside(one.start.x, one.velocity.x) & is_inside(one.start.y, one.velocity.y) {
        Meeting::Crossing
    } else {
        Meeting::Nowhere
    }
}

/// Whether two parallel paths share a point of the area.
fn overlap(one: Path, other: Path, area: Area) -> bool {
    let Area { low, high } = area;
    let gap = other.start - one.start;
    // A stone that only falls has a path of one point.
    let direction = if one.velocity == Point::ORIGIN { other.velocity } else { one.velocity };
    if direction == Point::ORIGIN {
        let is_inside = |coordinate: i64| (low..=high).contains(&coordinate);
        return gap == Point::ORIGIN && is_inside(one.start.x) && is_inside(one.start.y);
    }
    if cross(gap, direction) != 0 {
        return false;
    }
    if direction.x == 0 {
        return overlap(one.with_axes_swapped(), other.with_axes_swapped(), area);
    }

    // They are on one line. Find the stretch of x that both paths and the area cover.
    let mut left = low;
    let mut right = high;
    for path in [one, other] {
        if path.velocity.x >= 0 {
            left = left.max(path.start.x);
        }
        if path.velocity.x <= 0 {
            right = right.min(path.start.x);
        }
    }
    // That piece of the line is in the area, unless both its ends are below or both are above.
    let rightward = direction * direction.x.signum();
    let y_beyond = |x: i64, y: i64| cross(Point::new(x, y) - one.start, rightward);
    let is_all_lower = y_beyond(left, low) < 0 && y_beyond(right, low) < 0;
    let is_all_higher = y_beyond(left, high) > 0 && y_beyond(right, high) > 0;
    left <= right && !is_all_lower && !is_all_higher
}

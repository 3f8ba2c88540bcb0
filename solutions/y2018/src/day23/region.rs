//! Shapes with the eight faces of an octahedron.
//!
//! Measure a point along the four diagonals of a cube:
//!
//! ```text
//!     a = -x + y + z      b = x - y + z      c = x + y - z      sum = x + y + z = a + b + c
//! ```
//!
//! The taxicab distance between two points is then their greatest difference on any of these axes. So a bot's range is
//! just an interval on each axis. Numbers `a`, `b` and `c` belong to a whole point if they are all even or all odd.

use aoc_core::prelude::*;

/// The last is `sum`.
pub const AXES: usize = 4;

/// The points from `low` to `high`, both included, on every axis.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Region {
    low: [i64; AXES],
    high: [i64; AXES],
}

impl Region {
    pub fn around(Point3 { x, y, z }: Point3, radius: i64) -> Self {
        let centre = [-x + y + z, x - y + z, x + y - z, x + y + z];
        Self { low: centre.map(|it| it - radius), high: centre.map(|it| it + radius) }
    }

    pub fn overlap(mut self, other: &Self) -> Self {
        for axis in 0..AXES {
            self.low[axis] = self.low[axis].max(other.low[axis]);
            self.high[axis] = self.high[axis].min(other.high[axis]);
        }
        self
    }

    pub fn has_a_point(&self) -> bool {
        [0, 1].into_iter().any(|parity| {
            // Move each end inward to a number of this parity.
            let low = self.low.map(|end| end + ((end ^ parity) & 1));
            let high = self.high.map(|end| end - ((end ^ parity) & 1));
            // Then `a + b + c` takes every value of that parity between its least and its greatest.
            let can_add_up =
                low[0] + low[1] + low[2] <= high[3] && low[3] <= high[0] + high[1] + high[2];
            can_add_up && (0..AXES).all(|axis| low[axis] <= high[axis])
        })
    }

    /// The least radius round the origin that takes in one of its points, by binary search.
    pub fn distance_to_origin(&self) -> Option<i64> {
        if !self.has_a_point() {
            return None;
        }
        let mut near = 0;
        let mut far = self.low.iter().chain(&self.high).map(|end| end.abs()).max()?;
        while near < far {
            let middle = near.midpoint(far);
            if self.overlap(&Self::around(Point3::ORIGIN, middle)).has_a_point() {
                far = middle;
            } else {
                near = middle + 1;
            }
        }
        Some(near)
    }

    /// Where the faces of `other` cut this region on an axis. A cut is given by the first number above it.
    pub fn cuts_by(&self, other: &Self, axis: usize) -> impl Iterator<Item = i64> {
        let inside = self.low[axis] + 1..=self.high[axis];
        [other.low[axis], other.high[axis] + 1].into_iter().filter(move |cut| inside.contains(cut))
    }

    pub fn split(self, axis: usize, cut: i64) -> [Self; 2] {
        let mut halves = [self; 2];
        halves[0].high[axis] = cut - 1;
        halves[1].low[axis] = cut;
        halves
    }
}

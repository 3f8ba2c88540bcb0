//! Areas too large to fill in.

use super::Point;

/// The measures of a closed shape that does not cross or touch itself, by the shoelace formula and Pick's theorem.
///
/// ```
/// # use aoc_core::prelude::*;
/// let corners = [(0, 0), (4, 0), (4, 3), (0, 3)].map(Point::from);
/// let pond = aoc_core::Polygon::of(corners);
/// assert_eq!(pond.double_area(), 2 * 12);
/// assert_eq!((pond.points_on_edge(), pond.points_inside(), pond.points_covered()), (14, 6, 20));
/// ```
#[doc(alias = "shoelace")]
#[derive(Clone, Copy, Debug)]
pub struct Polygon {
    double_area: u128,
    points_on_edge: u128,
}

impl Polygon {
    /// The shape with these corners, in order either way round. The last is joined to the first.
    pub fn of(corners: impl IntoIterator<Item = Point>) -> Self {
        let mut corners = corners.into_iter();
        let first = corners.next().unwrap_or_default();
        let (mut from, mut signed_area, mut points_on_edge) = (first, 0, 0);
        corners.chain([first]).for_each(|to| {
            signed_area +=
                i128::from(from.x) * i128::from(to.y) - i128::from(from.y) * i128::from(to.x);
            points_on_edge += u128::from(gcd(from.x.abs_diff(to.x), from.y.abs_diff(to.y)));
            from = to;
        });
        Self { double_area: signed_area.unsigned_abs(), points_on_edge }
    }

    /// Twice the area, which is always a whole number.
    pub fn double_area(self) -> u128 {
        self.double_area
    }

    /// How many points lie on the edge. If the sides follow the axes, this is also its length.
    pub fn points_on_edge(self) -> u128 {
        self.points_on_edge
    }

    /// How many points lie inside, and not on the edge.
    pub fn points_inside(self) -> u128 {
        if self.double_area == 0 {
            return 0;
        }
        (self.double_area + 2).saturating_sub(self.points_on_edge) / 2
    }

    /// How many points lie inside or on the edge: the cells of the shape, if it is drawn on a grid.
    pub fn points_covered(self) -> u128 {
        (self.double_area + self.points_on_edge) / 2 + 1
    }
}

#[inline]
fn gcd(a: u64, b: u64) -> u64 {
    if a == 0 || b == 0 { a | b } else { gcd(b, a % b) }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::toolkit::{Bounds, Rng};

    #[test]
    fn a_triangle_holds_the_points_that_are_on_one_side_of_all_its_edges() {
        let mut rng = Rng::new(1);
        for _ in 0..300 {
            let [a, b, c] = [(); 3].map(|()| Point::new(rng.range(-6..6), rng.range(-6..6)));
            let turn = (b - a).cross(c - a);
            let sides =
                |p: Point| [(a, b), (b, c), (c, a)].map(|(u, v)| (v - u).cross(p - u) * turn);
            let count = |least| {
                let points = Bounds::of([a, b, c]).unwrap().points();
                points.filter(|&p| sides(p).iter().all(|&side| side >= least)).count() as u128
            };
            let triangle = Polygon::of([a, b, c]);
            assert_eq!(triangle.double_area(), turn.unsigned_abs().into());
            assert_eq!(triangle.points_inside(), count(1));
            if turn != 0 {
                assert_eq!(triangle.points_covered(), count(0));
                assert_eq!(triangle.points_on_edge(), count(0) - count(1));
            }
        }
    }
}

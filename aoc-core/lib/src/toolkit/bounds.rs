//! The smallest box around some points.

use super::{Point, Point3, Point4};

/// A box with sides along the axes, in two, three or four dimensions. Both corners are inside it.
///
/// ```
/// # use aoc_core::prelude::*;
/// let bounds = Bounds::of([Point::new(2, 5), Point::new(-1, 6)]).unwrap();
/// assert_eq!((bounds.min, bounds.size()), (Point::new(-1, 5), Point::new(4, 2)));
/// assert_eq!(bounds.points().count(), 8);
///
/// let room = Bounds::of([Point3::ORIGIN]).unwrap().grow(1);
/// assert!(room.contains(Point3::new(1, -1, 0)));
///
/// let corner = aoc_core::Point4::new(1, 2, 3, 4);
/// assert_eq!(Bounds::of([corner, -corner]).unwrap().size().to_string(), "3,5,7,9");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Bounds<P = Point> {
    /// The corner with the least of every coordinate.
    pub min: P,
    /// The corner with the greatest of every coordinate.
    pub max: P,
}

/// Unnameable outside the crate, so only the point types have it.
pub trait Corner: Copy + PartialEq {
    fn combine(self, other: Self, each_axis: impl Fn(i64, i64) -> i64) -> Self;
}

impl Corner for Point {
    fn combine(self, other: Self, each_axis: impl Fn(i64, i64) -> i64) -> Self {
        Self::new(each_axis(self.x, other.x), each_axis(self.y, other.y))
    }
}

impl Corner for Point3 {
    fn combine(self, other: Self, each_axis: impl Fn(i64, i64) -> i64) -> Self {
        Self::new(
            each_axis(self.x, other.x),
            each_axis(self.y, other.y),
            each_axis(self.z, other.z),
        )
    }
}

impl Corner for Point4 {
    fn combine(self, other: Self, each_axis: impl Fn(i64, i64) -> i64) -> Self {
        Self::new(
            each_axis(self.x, other.x),
            each_axis(self.y, other.y),
            each_axis(self.z, other.z),
            each_axis(self.w, other.w),
        )
    }
}

impl<P: Corner> Bounds<P> {
    /// The smallest box that holds all the points, or `None` if there are none.
    pub fn of(points: impl IntoIterator<Item = P>) -> Option<Self> {
        let boxes = points.into_iter().map(|point| Self { min: point, max: point });
        boxes.reduce(Self::join)
    }

    /// Whether `point` is inside the box or on its edge.
    pub fn contains(self, point: P) -> bool {
        self.join(Self { min: point, max: point }) == self
    }

    /// How many cells the box spans along each axis.
    pub fn size(self) -> P {
        self.min.combine(self.max, |min, max| max - min + 1)
    }

    /// The box with `margin` more cells on every side.
    #[must_use]
    pub fn grow(self, margin: i64) -> Self {
        Self {
            min: self.min.combine(self.max, |min, _| min - margin),
            max: self.min.combine(self.max, |_, max| max + margin),
        }
    }

    fn join(self, other: Self) -> Self {
        Self {
            min: self.min.combine(other.min, i64::min),
            max: self.max.combine(other.max, i64::max),
        }
    }
}

impl Bounds<Point> {
    /// Every point in the box, in reading order.
    #[inline]
    pub fn points(self) -> impl Iterator<Item = Point> + Clone {
        let Self { min, max } = self;
        (min.y..=max.y).flat_map(move |y| (min.x..=max.x).map(move |x| Point::new(x, y)))
    }
}

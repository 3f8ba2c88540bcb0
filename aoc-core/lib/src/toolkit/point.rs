//! Points in two and three dimensions, which are also the vectors between them.

use std::fmt::{self, Display};
use std::ops::{Add, AddAssign, Mul, Neg, Sub, SubAssign};

use super::{Compass, Direction};

/// A point on the plane. As on a screen, `x` grows to the right and `y` grows downward.
/// Points sort by `x`, then by `y`.
///
/// ```
/// # use aoc_core::prelude::*;
/// let mut ship = Point::new(3, -1) * 2 + Direction::Up;
/// assert_eq!(ship, Point::new(6, -3));
/// assert_eq!(ship.taxicab(Point::ORIGIN), 9);
/// assert_eq!(ship.chebyshev(Point::ORIGIN), 6);
/// ship -= ship.signum();
/// assert_eq!(ship.to_string(), "5,-2");
/// assert_eq!(ship.neighbours()[0], Point::new(5, -3));
/// assert_eq!(ship.neighbours8()[1], Point::new(6, -3));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Point {
    /// The column.
    pub x: i64,
    /// The row.
    pub y: i64,
}

/// A point in space.
///
/// ```
/// # use aoc_core::prelude::*;
/// let cube = Point3::new(1, -2, 3);
/// assert_eq!((cube - Point3::new(0, 0, 5)).taxicab(Point3::ORIGIN), 5);
/// assert!(cube.neighbours().contains(&Point3::new(1, -2, 4)));
/// assert_eq!(cube.squared_distance(-cube), 56);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Point3 {
    /// The first coordinate.
    pub x: i64,
    /// The second coordinate.
    pub y: i64,
    /// The third coordinate.
    pub z: i64,
}

macro_rules! vector {
    ($point:ident { $($axis:ident),+ }) => {
        impl $point {
            /// The point whose coordinates are all zero.
            pub const ORIGIN: Self = Self { $($axis: 0),+ };

            /// The point with these coordinates.
            #[inline]
            pub const fn new($($axis: i64),+) -> Self {
                Self { $($axis),+ }
            }

            /// The number of steps to `other` along the axes.
            #[doc(alias = "manhattan")]
            #[inline]
            pub fn taxicab(self, other: Self) -> i64 {
                0 $(+ (self.$axis - other.$axis).abs())+
            }

            /// The number of steps to `other` when diagonal steps are allowed.
            #[inline]
            pub fn chebyshev(self, other: Self) -> i64 {
                0 $(.max((self.$axis - other.$axis).abs()))+
            }

            /// The square of the straight-line distance to `other`, which is exact and sorts alike.
            #[inline]
            pub fn squared_distance(self, other: Self) -> i64 {
                0 $(+ (self.$axis - other.$axis).pow(2))+
            }

            /// Each coordinate's sign: one step along this vector, straight or diagonal.
            #[inline]
            #[must_use]
            pub fn signum(self) -> Self {
                Self { $($axis: self.$axis.signum()),+ }
            }
        }

        impl Add for $point {
            type Output = Self;
            #[inline]
            fn add(self, other: Self) -> Self {
                Self { $($axis: self.$axis + other.$axis),+ }
            }
        }

        impl Sub for $point {
            type Output = Self;
            #[inline]
            fn sub(self, other: Self) -> Self {
                Self { $($axis: self.$axis - other.$axis),+ }
            }
        }

        impl Mul<i64> for $point {
            type Output = Self;
            #[inline]
            fn mul(self, factor: i64) -> Self {
                Self { $($axis: self.$axis * factor),+ }
            }
        }

        impl Neg for $point {
            type Output = Self;
            #[inline]
            fn neg(self) -> Self {
                Self::ORIGIN - self
            }
        }

        impl<T> AddAssign<T> for $point where Self: Add<T, Output = Self> {
            #[inline]
            fn add_assign(&mut self, other: T) {
                *self = *self + other;
            }
        }

        impl<T> SubAssign<T> for $point where Self: Sub<T, Output = Self> {
            #[inline]
            fn sub_assign(&mut self, other: T) {
                *self = *self - other;
            }
        }

        /// The coordinates with commas between them, as puzzles want them in answers.
        impl Display for $point {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.pad(&[$(self.$axis.to_string()),+].join(","))
            }
        }
    };
}

vector!(Point { x, y });
vector!(Point3 { x, y, z });

impl Point {
    /// The four points that share a side with this one, in the order of [`Direction::ALL`].
    #[doc(alias = "neighbors")]
    #[inline]
    pub fn neighbours(self) -> [Self; 4] {
        // Not `map`, which is a call for each item unless the build has LTO.
        let [up, right, down, left] = Direction::ALL;
        [self + up, self + right, self + down, self + left]
    }

    /// The eight points around this one, in the order of [`Compass::ALL`].
    #[doc(alias = "neighbors8")]
    #[inline]
    pub fn neighbours8(self) -> [Self; 8] {
        let [n, ne, e, se, s, sw, w, nw] = Compass::ALL;
        [self + n, self + ne, self + e, self + se, self + s, self + sw, self + w, self + nw]
    }
}

impl Point3 {
    /// The six points that share a face with this one.
    #[doc(alias = "neighbors")]
    #[inline]
    pub fn neighbours(self) -> [Self; 6] {
        let [x, y, z] = [Self::new(1, 0, 0), Self::new(0, 1, 0), Self::new(0, 0, 1)];
        [self - x, self + x, self - y, self + y, self - z, self + z]
    }
}

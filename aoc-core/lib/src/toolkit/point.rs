//! Points in two, three and four dimensions, which are also the vectors between them.

use std::array;

use super::arithmetic::arithmetic;
use super::{Compass, Direction};

/// A point on the plane. As on a screen, `x` grows to the right and `y` grows downward.
/// Points sort by `x`, then by `y`; see [`Point::reading_order`] for the other way.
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
/// assert_eq!(ship.turn_right(), Point::from((2, 5)));
/// assert_eq!(ship.wrap(Point::new(4, 10)), Point::new(1, 8));
/// assert_eq!(ship / 2, Point::new(2, -1));
/// assert_eq!([ship, ship].iter().sum::<Point>(), Point::new(10, -4));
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
/// assert!(cube.neighbours26().contains(&Point3::new(0, -1, 4)));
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

/// A point in four dimensions.
///
/// ```
/// use aoc_core::{Point4, parse};
///
/// let star = parse!("1,-2,0,4", "{x},{y},{z},{w}" => Point4::new(x, y, z, w)).unwrap();
/// assert_eq!(star.taxicab(Point4::ORIGIN), 7);
/// assert!(star.neighbours().contains(&Point4::new(1, -2, 0, 5)));
/// assert!(star.neighbours80().contains(&Point4::new(0, -1, 1, 5)));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Point4 {
    /// The first coordinate.
    pub x: i64,
    /// The second coordinate.
    pub y: i64,
    /// The third coordinate.
    pub z: i64,
    /// The fourth coordinate.
    pub w: i64,
}

macro_rules! vector {
    ($point:ident { $($axis:ident),+ }) => {
        arithmetic!($point { $($axis),+ });

        impl $point {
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

            /// Where this point lies in a world of this `size` whose opposite edges meet.
            ///
            /// # Panics
            /// If a coordinate of `size` is 0.
            #[doc(alias = "rem_euclid")]
            #[inline]
            #[must_use]
            pub fn wrap(self, size: Self) -> Self {
                Self { $($axis: self.$axis.rem_euclid(size.$axis)),+ }
            }

            /// The dot product, which is 0 for vectors at right angles.
            #[inline]
            pub fn dot(self, other: Self) -> i64 {
                0 $(+ self.$axis * other.$axis)+
            }
        }
    };
}

vector!(Point { x, y });
vector!(Point3 { x, y, z });
vector!(Point4 { x, y, z, w });

impl Point {
    /// A key that sorts points as text is read: by row, and from the left within a row.
    ///
    /// ```
    /// # use aoc_core::prelude::*;
    /// let mut carts = [Point::new(0, 1), Point::new(5, 0), Point::new(2, 0)];
    /// carts.sort_by_key(|cart| cart.reading_order());
    /// assert_eq!(carts, [Point::new(2, 0), Point::new(5, 0), Point::new(0, 1)]);
    /// ```
    #[inline]
    pub const fn reading_order(self) -> (i64, i64) {
        (self.y, self.x)
    }

    /// The four points that share a side with this one, in the order of [`Direction::ALL`].
    #[doc(alias = "neighbors")]
    #[inline]
    pub fn neighbours(self) -> [Self; 4] {
        // Not `map`, which is not always unrolled.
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

    /// Turned clockwise about the origin by 90 degrees, as a [`Direction`] turns.
    #[doc(alias = "rotate")]
    #[inline]
    #[must_use]
    pub const fn turn_right(self) -> Self {
        Self::new(-self.y, self.x)
    }

    /// Turned anticlockwise about the origin by 90 degrees.
    #[inline]
    #[must_use]
    pub const fn turn_left(self) -> Self {
        Self::new(self.y, -self.x)
    }

    /// The cross product: positive if `other` points to the right of this vector, and 0 if they are parallel.
    #[inline]
    pub fn cross(self, other: Self) -> i64 {
        self.x * other.y - self.y * other.x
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

    /// The 26 points that share a face, an edge or a corner with this one.
    #[doc(alias = "neighbors26")]
    #[inline]
    pub fn neighbours26(self) -> [Self; 26] {
        array::from_fn(|number| {
            let [x, y, z] = step_to_neighbour(number);
            self + Self::new(x, y, z)
        })
    }

    /// The cross product, which is at right angles to both vectors.
    #[inline]
    #[must_use]
    pub fn cross(self, other: Self) -> Self {
        Self::new(
            self.y * other.z - self.z * other.y,
            self.z * other.x - self.x * other.z,
            self.x * other.y - self.y * other.x,
        )
    }

    /// Turned about the origin by one of the 24 rotations of a cube. Rotation 0 changes nothing.
    ///
    /// # Panics
    /// If `rotation` is 24 or more.
    #[inline]
    #[must_use]
    #[track_caller]
    pub fn rotate(self, rotation: usize) -> Self {
        // One of six faces goes to the front, and then the cube rolls about the x axis.
        let Self { x, y, z } = self;
        let (x, y, z) = match rotation / 4 {
            0 => (x, y, z),
            1 => (y, z, x),
            2 => (z, x, y),
            3 => (-x, z, y),
            4 => (-y, x, z),
            5 => (-z, y, x),
            _ => panic!("the rotations are numbered from 0 to 23"),
        };
        let (y, z) = [(y, z), (-z, y), (-y, -z), (z, -y)][rotation % 4];
        Self::new(x, y, z)
    }

    /// This point under each rotation, in the order of [`Self::rotate`].
    pub fn rotations(self) -> [Self; 24] {
        array::from_fn(|rotation| self.rotate(rotation))
    }
}

impl Point4 {
    /// The eight points that are one step away along an axis.
    #[doc(alias = "neighbors")]
    #[inline]
    pub fn neighbours(self) -> [Self; 8] {
        let x = Self::new(1, 0, 0, 0);
        let y = Self::new(0, 1, 0, 0);
        let z = Self::new(0, 0, 1, 0);
        let w = Self::new(0, 0, 0, 1);
        [self - x, self + x, self - y, self + y, self - z, self + z, self - w, self + w]
    }

    /// The 80 other points whose coordinates each differ from this one's by at most 1.
    #[doc(alias = "neighbors80")]
    #[inline]
    pub fn neighbours80(self) -> [Self; 80] {
        array::from_fn(|number| {
            let [x, y, z, w] = step_to_neighbour(number);
            self + Self::new(x, y, z, w)
        })
    }
}

/// The steps of -1, 0 or 1 along each axis, numbered from 0. They are the digits of `number + 1` in base 3,
/// which leaves out the step that goes nowhere.
fn step_to_neighbour<const AXES: usize>(number: usize) -> [i64; AXES] {
    let mut digits = number + 1;
    array::from_fn(|_| {
        let step = [0, 1, -1][digits % 3];
        digits /= 3;
        step
    })
}

// One pair type only: with more, `(1, 2).into()` could not tell the type of its numbers.
impl From<(i64, i64)> for Point {
    fn from((x, y): (i64, i64)) -> Self {
        Self::new(x, y)
    }
}

impl From<(i64, i64, i64)> for Point3 {
    fn from((x, y, z): (i64, i64, i64)) -> Self {
        Self::new(x, y, z)
    }
}

impl From<(i64, i64, i64, i64)> for Point4 {
    fn from((x, y, z, w): (i64, i64, i64, i64)) -> Self {
        Self::new(x, y, z, w)
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    #[test]
    fn a_vector_turns_as_its_direction_does() {
        for way in Direction::ALL {
            let (ahead, right) = (way.step(), way.turn_right().step());
            assert_eq!((ahead.turn_right(), right.turn_left()), (right, ahead));
            assert_eq!((ahead.cross(right), ahead.dot(right), ahead.dot(-ahead)), (1, 0, -1));
        }
    }

    #[test]
    fn the_neighbours_differ_and_are_all_one_step_away() {
        let cube = Point3::new(4, -5, 6);
        assert_eq!(BTreeSet::from(cube.neighbours26()).len(), 26);
        assert!(cube.neighbours26().iter().all(|other| other.chebyshev(cube) == 1));

        let star = Point4::from((4, -5, 6, -7));
        let around = BTreeSet::from(star.neighbours80());
        assert_eq!(around.len(), 80);
        assert!(around.iter().all(|other| other.chebyshev(star) == 1));
        assert_eq!(around.iter().sum::<Point4>(), star * 80);
        let straight = around.into_iter().filter(|other| other.taxicab(star) == 1);
        assert!(straight.eq(BTreeSet::from(star.neighbours())));
    }

    #[test]
    fn the_rotations_differ_and_none_is_a_mirror_image() {
        let (a, b) = (Point3::from((1, 2, 3)), Point3::new(-4, 7, 5));
        assert_eq!((a.rotate(0), a.cross(b)), (a, Point3::new(-11, -17, 15)));
        assert_eq!(BTreeSet::from(a.rotations()).len(), 24);
        for turn in 0..24 {
            assert_eq!(a.rotate(turn).cross(b.rotate(turn)), a.cross(b).rotate(turn));
            assert_eq!(a.rotate(turn).dot(b.rotate(turn)), 25);
        }
    }
}

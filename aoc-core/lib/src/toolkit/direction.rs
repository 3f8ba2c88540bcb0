//! The four and the eight ways to step on a grid.

use std::ops::{Add, Mul, Sub};
use std::str::FromStr;

use super::Point;
use crate::error::{Error, Result};

/// One of the four ways along the axes. `direction as usize` is its place in [`Direction::ALL`].
///
/// ```
/// # use aoc_core::prelude::*;
/// let facing = Direction::Up.turn_right();
/// assert_eq!(facing.reverse(), Direction::Up.turn_left());
/// assert_eq!(Point::ORIGIN + facing * 3 + Direction::Down, Point::new(3, 1));
/// assert_eq!(Direction::from_char('>'), Some(facing));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Direction {
    /// North, toward smaller `y`.
    Up,
    /// East, toward larger `x`.
    Right,
    /// South, toward larger `y`.
    Down,
    /// West, toward smaller `x`.
    Left,
}

/// One of the eight ways that include the diagonals. North is up.
///
/// ```
/// # use aoc_core::prelude::*;
/// let wind = Compass::from(Direction::Left).turn_right();
/// assert_eq!(wind, Compass::NorthWest);
/// assert_eq!(wind.reverse().step(), Point::new(1, 1));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Compass {
    North,
    NorthEast,
    East,
    SouthEast,
    South,
    SouthWest,
    West,
    NorthWest,
}

macro_rules! clockwise {
    ($way:ident, $count:literal, $turn:literal, [$($name:ident => ($x:literal, $y:literal)),+ $(,)?]) => {
        impl $way {
            /// All of them, clockwise from the top.
            pub const ALL: [Self; $count] = [$(Self::$name),+];

            /// The vector of one step this way.
            #[inline]
            pub const fn step(self) -> Point {
                const STEPS: [Point; $count] = [$(Point::new($x, $y)),+];
                STEPS[self as usize]
            }

            #[doc = concat!("Turned clockwise by ", $turn, " degrees.")]
            #[inline]
            #[must_use]
            pub const fn turn_right(self) -> Self {
                Self::ALL[(self as usize + 1) % $count]
            }

            #[doc = concat!("Turned anticlockwise by ", $turn, " degrees.")]
            #[inline]
            #[must_use]
            pub const fn turn_left(self) -> Self {
                Self::ALL[(self as usize + $count - 1) % $count]
            }

            /// The opposite way.
            #[inline]
            #[must_use]
            pub const fn reverse(self) -> Self {
                Self::ALL[(self as usize + $count / 2) % $count]
            }
        }

        impl From<$way> for Point {
            #[inline]
            fn from(way: $way) -> Self {
                way.step()
            }
        }

        impl Add<$way> for Point {
            type Output = Self;
            #[inline]
            fn add(self, way: $way) -> Self {
                self + way.step()
            }
        }

        impl Sub<$way> for Point {
            type Output = Self;
            #[inline]
            fn sub(self, way: $way) -> Self {
                self - way.step()
            }
        }

        impl Mul<i64> for $way {
            type Output = Point;
            #[inline]
            fn mul(self, steps: i64) -> Point {
                self.step() * steps
            }
        }
    };
}

clockwise!(Direction, 4, "90", [Up => (0, -1), Right => (1, 0), Down => (0, 1), Left => (-1, 0)]);
clockwise!(Compass, 8, "45", [
    North => (0, -1), NorthEast => (1, -1), East => (1, 0), SouthEast => (1, 1),
    South => (0, 1), SouthWest => (-1, 1), West => (-1, 0), NorthWest => (-1, -1),
]);

impl From<Direction> for Compass {
    #[inline]
    fn from(direction: Direction) -> Self {
        Self::ALL[2 * direction as usize]
    }
}

impl Direction {
    /// The direction that a `char` or a byte stands for: one of `^>v<`, `URDL` or `NESW`.
    pub fn from_char(symbol: impl Into<char>) -> Option<Self> {
        // A table, as the branches of a `match` are mispredicted on a list of random moves.
        const MEANINGS: [Option<Direction>; 128] = {
            let (symbols, mut meanings, mut index) = (b"^>v<URDLNESW", [None; 128], 0);
            while index < symbols.len() {
                meanings[symbols[index] as usize] = Some(Direction::ALL[index % 4]);
                index += 1;
            }
            meanings
        };
        *MEANINGS.get(symbol.into() as usize)?
    }
}

/// As [`Direction::from_char`], with an error.
impl TryFrom<char> for Direction {
    type Error = Error;

    fn try_from(symbol: char) -> Result<Self> {
        Self::from_char(symbol).ok_or_else(|| no_direction(&symbol.to_string()))
    }
}

/// As [`Direction::from_char`], for a text of one character.
impl FromStr for Direction {
    type Err = Error;

    #[inline]
    fn from_str(text: &str) -> Result<Self> {
        let symbol = <[u8; 1]>::try_from(text.as_bytes()).ok();
        symbol.and_then(|[symbol]| Self::from_char(symbol)).ok_or_else(|| no_direction(text))
    }
}

#[cold]
fn no_direction(text: &str) -> Error {
    Error::new(format!("{text:?} is not a direction: one of ^>v<, URDL or NESW"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn arrows_and_initials_are_read() {
        for symbols in ["^>v<", "URDL", "NESW"] {
            assert!(symbols.bytes().map(Direction::from_char).eq(Direction::ALL.map(Some)));
        }
        assert_eq!(Direction::try_from('v').unwrap(), "S".parse().unwrap());
        assert_eq!(Direction::from_char('→'), None);
        let error = "UP".parse::<Direction>().unwrap_err().to_string();
        assert!(error.contains(r#""UP" is not a direction: one of ^>v<, URDL or NESW"#), "{error}");
    }
}

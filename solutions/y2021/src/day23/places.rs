//! A set of places in the hallway, with a bit for each. Place 0, at the left end, is the lowest bit.

use std::ops::{BitAnd, BitOr};

use aoc_core::set_bits;

/// The places where one may wait: all but the four doors.
const SPOTS: u16 = 0b110_1010_1011;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Places(u16);

impl Places {
    pub const NONE: Self = Self(0);
    /// The place at the right end.
    pub const LAST: usize = 10;

    pub fn only(place: usize) -> Self {
        Self(1 << place)
    }

    /// From one place to another, in either order. Both are included.
    pub fn between(a: usize, b: usize) -> Self {
        Self::before(a.max(b) + 1).without(Self::before(a.min(b)))
    }

    fn before(place: usize) -> Self {
        Self((1 << place) - 1)
    }

    pub fn insert(&mut self, place: usize) {
        *self = *self | Self::only(place);
    }

    pub fn remove(&mut self, place: usize) {
        *self = self.without(Self::only(place));
    }

    pub fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    pub fn contains(self, place: usize) -> bool {
        !(self & Self::only(place)).is_empty()
    }

    pub fn is_empty(self) -> bool {
        self == Self::NONE
    }

    /// Those of the places where one may wait.
    pub fn spots(self) -> impl Iterator<Item = usize> {
        set_bits(u64::from(self.0 & SPOTS))
    }

    pub fn spot_count(self) -> usize {
        (self.0 & SPOTS).count_ones() as usize
    }

    /// The run of places that are not in the set, around one that is not.
    pub fn gap_around(self, place: usize) -> Self {
        let on_left = self & Self::before(place);
        // An extra bit past the last place stands for the wall.
        let on_right = self.without(on_left) | Self::only(Self::LAST + 1);
        // The gap starts after the highest bit on the left, and ends at the lowest on the right.
        let start = u16::BITS - on_left.0.leading_zeros();
        let end = on_right.0.trailing_zeros();
        Self::before(end as usize).without(Self::before(start as usize))
    }
}

/// The places that are in both sets.
impl BitAnd for Places {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

/// The places that are in either set.
impl BitOr for Places {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

//! Sets of integers too large to list.

use std::ops::{Bound, RangeBounds, RangeInclusive};

/// A set of integers, kept as sorted stretches that neither touch nor overlap.
/// It takes any kind of range: `1..5`, `1..=4`, `1..`.
///
/// ```
/// # use aoc_core::prelude::*;
/// let mut fresh: Intervals = [10..=14, 1..=3, 4..=5].into_iter().collect();
/// fresh.insert(20..22);
/// fresh.remove(12..=12);
/// assert!(fresh.contains(4) && !fresh.contains(12));
/// assert_eq!(fresh.len(), 11);
/// assert!(fresh.ranges().eq([1..=5, 10..=11, 13..=14, 20..=21]));
/// assert!(fresh.within(5..=10).ranges().eq([5..=5, 10..=10]));
/// assert!(fresh.gaps(0..=12).ranges().eq([0..=0, 6..=9, 12..=12]));
/// assert!(fresh.within(30..).is_empty());
/// fresh.extend([6..10, 12..13]);
/// assert!(fresh.ranges().eq([1..=14, 20..=21]));
///
/// let moved = fresh.take(10..=20).shift(100);
/// assert!(moved.ranges().eq([110..=114, 120..=120]) && fresh.ranges().eq([1..=9, 21..=21]));
/// let (low, high) = moved.split_at(112);
/// assert_eq!((low.last(), high.first()), (Some(111), Some(112)));
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Intervals(Vec<Stretch>);

/// Half open, and wide enough that `i64::MAX` needs no special case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
struct Stretch {
    start: i128,
    end: i128,
}

impl Stretch {
    fn new(start: i128, end: i128) -> Option<Self> {
        (start < end).then_some(Self { start, end })
    }

    fn of(range: impl RangeBounds<i64>) -> Option<Self> {
        let start = match range.start_bound().map(|&start| i128::from(start)) {
            Bound::Included(start) => start,
            Bound::Excluded(before) => before + 1,
            Bound::Unbounded => i64::MIN.into(),
        };
        let end = match range.end_bound().map(|&end| i128::from(end)) {
            Bound::Included(last) => last + 1,
            Bound::Excluded(end) => end,
            Bound::Unbounded => i128::from(i64::MAX) + 1,
        };
        Self::new(start, end)
    }
}

impl Intervals {
    /// The empty set.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds every number in `range`.
    pub fn insert(&mut self, range: impl RangeBounds<i64>) {
        let Some(added) = Stretch::of(range) else { return };
        let (places, hull) = self.touching(added);
        self.0.splice(places, [hull]);
    }

    /// Takes out every number in `range`.
    pub fn remove(&mut self, range: impl RangeBounds<i64>) {
        let Some(removed) = Stretch::of(range) else { return };
        let (places, hull) = self.touching(removed);
        let rest = [Stretch::new(hull.start, removed.start), Stretch::new(removed.end, hull.end)];
        self.0.splice(places, rest.into_iter().flatten());
    }

    /// Takes out the numbers of `range`, and gives those that were in the set.
    pub fn take(&mut self, range: impl RangeBounds<i64>) -> Self {
        let range = (range.start_bound().cloned(), range.end_bound().cloned());
        let taken = self.within(range);
        self.remove(range);
        taken
    }

    /// The least number in the set.
    pub fn first(&self) -> Option<i64> {
        self.ranges().next().map(|range| *range.start())
    }

    /// The greatest number in the set.
    pub fn last(&self) -> Option<i64> {
        self.ranges().next_back().map(|range| *range.end())
    }

    /// Whether `number` is in the set.
    #[inline]
    pub fn contains(&self, number: i64) -> bool {
        let place = self.0.partition_point(|stretch| stretch.end <= number.into());
        self.0.get(place).is_some_and(|stretch| stretch.start <= number.into())
    }

    /// How many numbers the set holds.
    ///
    /// # Panics
    /// If it holds every `i64`, which is one more than a `u64` can count.
    pub fn len(&self) -> u64 {
        let count: i128 = self.0.iter().map(|stretch| stretch.end - stretch.start).sum();
        count.try_into().unwrap_or_else(|_| panic!("attempt to count every i64, with overflow"))
    }

    /// Whether the set holds no number.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// The stretches, from low to high.
    pub fn ranges(
        &self,
    ) -> impl DoubleEndedIterator<Item = RangeInclusive<i64>> + ExactSizeIterator {
        self.0.iter().map(|stretch| stretch.start as i64..=(stretch.end - 1) as i64)
    }

    /// The numbers of `range` that are in the set.
    #[must_use]
    pub fn within(&self, range: impl RangeBounds<i64>) -> Self {
        let Some(window) = Stretch::of(range) else { return Self::new() };
        let clip = |stretch: &Stretch| {
            Stretch::new(stretch.start.max(window.start), stretch.end.min(window.end))
        };
        Self(self.0[self.touching(window).0].iter().filter_map(clip).collect())
    }

    /// The numbers of `range` that are not in the set.
    #[must_use]
    pub fn gaps(&self, range: impl RangeBounds<i64>) -> Self {
        let mut gaps = Self::from_iter([range]);
        self.ranges().for_each(|range| gaps.remove(range));
        gaps
    }

    /// The numbers below `number`, and the rest.
    pub fn split_at(&self, number: i64) -> (Self, Self) {
        (self.within(..number), self.within(number..))
    }

    /// The set with `offset` added to every number.
    ///
    /// # Panics
    /// If a sum does not fit in an `i64`.
    #[must_use]
    #[track_caller]
    pub fn shift(&self, offset: i64) -> Self {
        let fits = |end: Option<i64>| end.is_none_or(|end| end.checked_add(offset).is_some());
        assert!(fits(self.first()) && fits(self.last()), "attempt to add with overflow");
        let offset = i128::from(offset);
        let moved = |&Stretch { start, end }| Stretch { start: start + offset, end: end + offset };
        Self(self.0.iter().map(moved).collect())
    }

    /// Where the stretches that touch `other` are, and the one stretch that covers them and it.
    fn touching(&self, other: Stretch) -> (std::ops::Range<usize>, Stretch) {
        let first = self.0.partition_point(|stretch| stretch.end < other.start);
        let past = self.0.partition_point(|stretch| stretch.start <= other.end);
        let hull = self.0[first..past].iter().fold(other, |hull, stretch| Stretch {
            start: hull.start.min(stretch.start),
            end: hull.end.max(stretch.end),
        });
        (first..past, hull)
    }
}

impl<R: RangeBounds<i64>> FromIterator<R> for Intervals {
    fn from_iter<I: IntoIterator<Item = R>>(ranges: I) -> Self {
        let mut stretches: Vec<_> = ranges.into_iter().filter_map(Stretch::of).collect();
        stretches.sort_unstable();
        stretches.dedup_by(|next, kept| {
            let touches = next.start <= kept.end;
            if touches {
                kept.end = kept.end.max(next.end);
            }
            touches
        });
        Self(stretches)
    }
}

impl<R: RangeBounds<i64>> Extend<R> for Intervals {
    fn extend<I: IntoIterator<Item = R>>(&mut self, ranges: I) {
        ranges.into_iter().for_each(|range| self.insert(range));
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::Rng;

    #[test]
    fn behaves_like_a_set_of_its_members() {
        let mut rng = Rng::new(1);
        let (mut set, mut members) = (Intervals::new(), BTreeSet::new());
        for _ in 0..2000 {
            let start = rng.range(-30..30_i64);
            let range = start..start + rng.range(-1..9_i64);
            let (inside, outside): (Vec<_>, Vec<_>) =
                range.clone().partition(|n| members.contains(n));
            assert!(set.within(range.clone()).ranges().flatten().eq(inside));
            assert!(set.gaps(range.clone()).ranges().flatten().eq(outside));
            assert_eq!(set.contains(start), members.contains(&start));
            assert_eq!(set.shift(start), members.iter().map(|n| n + start..=n + start).collect());
            let (low, high) = set.split_at(start);
            assert_eq!(low.last(), members.range(..start).next_back().copied());
            assert_eq!(high.first(), members.range(start..).next().copied());
            if rng.chance(0.5) {
                set.insert(range.clone());
                members.extend(range);
            } else {
                assert_eq!(set.within(range.clone()), set.take(range.clone()));
                members.retain(|n| !range.contains(n));
            }
            assert_eq!(set, members.iter().map(|&n| n..=n).collect());
            assert_eq!(set.len(), members.len() as u64);
        }
    }

    #[test]
    fn reaches_both_ends_of_i64() {
        let set = Intervals::from_iter([0..=0]).gaps(..);
        assert!(set.ranges().eq([i64::MIN..=-1, 1..=i64::MAX]));
        assert_eq!(set.len(), u64::MAX);
    }

    #[test]
    #[should_panic = "overflow"]
    fn shifting_past_the_end_of_i64_is_an_overflow() {
        let _ = Intervals::from_iter([0..]).shift(1);
    }
}

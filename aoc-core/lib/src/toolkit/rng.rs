//! The seeded random source that generators draw from.

use std::ops::{Bound, RangeBounds};

/// Random choices for a `#[generator]`. A seed gives the same choices on every platform.
///
/// ```
/// # use aoc_core::prelude::*;
/// let mut rng = Rng::new(7);
/// let mut dice: Vec<u8> = (0..5).map(|_| rng.range(1..=6)).collect();
/// rng.shuffle(&mut dice);
/// let keep = if rng.chance(0.25) { 6 } else { *rng.pick(&dice) };
/// assert!((1..=6).contains(&keep) && rng.fraction() < 1.0);
/// ```
#[derive(Clone, Debug)]
pub struct Rng(fastrand::Rng);

impl Rng {
    /// The source that `seed` stands for.
    pub fn new(seed: u64) -> Self {
        Self(fastrand::Rng::with_seed(seed))
    }

    /// An integer of any type up to 64 bits, such as `rng.range(1..=6)` or `rng.range(0..items.len())`.
    ///
    /// # Panics
    /// If the range is empty or lacks an end.
    #[track_caller]
    pub fn range<T: Copy + TryInto<i128> + TryFrom<i128>>(
        &mut self,
        range: impl RangeBounds<T>,
    ) -> T {
        let widen = |bound: Bound<&T>, inward: i128| match bound {
            Bound::Included(&end) => end.try_into().ok(),
            Bound::Excluded(&end) => end.try_into().ok()?.checked_add(inward),
            Bound::Unbounded => None,
        };
        let ends = widen(range.start_bound(), 1).zip(widen(range.end_bound(), -1));
        let number = ends.and_then(|(low, high)| {
            let spread = u64::try_from(high.checked_sub(low)?).ok()?;
            T::try_from(low + i128::from(self.0.u64(..=spread))).ok()
        });
        number.expect("a random number needs a range with two ends and something between them")
    }

    /// A number from 0 up to, but not including, 1.
    pub fn fraction(&mut self) -> f64 {
        self.0.f64()
    }

    /// True with this probability.
    pub fn chance(&mut self, probability: f64) -> bool {
        self.fraction() < probability
    }

    /// One of the items.
    ///
    /// # Panics
    /// If there are none.
    #[track_caller]
    pub fn pick<'a, T>(&mut self, items: &'a [T]) -> &'a T {
        &items[self.range(0..items.len())]
    }

    /// Puts the items in a random order.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        // The library's own shuffle draws `usize`s, which differ between 32 and 64 bits.
        for last in 1..items.len() {
            items.swap(last, self.range(0..=last));
        }
    }
}

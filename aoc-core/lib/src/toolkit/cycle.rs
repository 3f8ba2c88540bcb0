//! The state after more steps than can be run.

use std::hash::Hash;

use rustc_hash::FxHashMap;

/// Where a sequence of states starts to repeat. Step 0 is the first state.
///
/// ```
/// # use aoc_core::prelude::*;
/// assert_eq!(Cycle::state_after(1, 1_000_000_000_000, |n| n * 2 % 100), 76);
///
/// // A total that grows by the same amount each time round, as the height of a tower does.
/// let cycle = Cycle::find([7, 1, 2, 1, 2]).unwrap();
/// assert_eq!((cycle.start, cycle.length), (1, 2));
/// let totals = [0, 7, 8, 10];
/// let (step, laps) = cycle.reduce(1_000_000);
/// let gain = totals[cycle.start + cycle.length] - totals[cycle.start];
/// assert_eq!(totals[step] + laps * gain, 1_500_005);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Cycle {
    /// The first step whose state comes again.
    pub start: usize,
    /// How many steps later it does.
    pub length: usize,
}

impl Cycle {
    /// Reads `states` up to the first that has come before, or gives `None` if they end first.
    /// Each state must determine the next.
    pub fn find<S: Hash + Eq>(states: impl IntoIterator<Item = S>) -> Option<Self> {
        let mut seen = FxHashMap::default();
        states.into_iter().enumerate().find_map(|(step, state)| {
            let start = seen.insert(state, step)?;
            Some(Self { start, length: step - start })
        })
    }

    /// The earliest step with the same state as `step`, and the number of laps between the two.
    pub fn reduce(self, step: u64) -> (usize, u64) {
        let length = self.length as u64;
        match step.checked_sub(self.start as u64) {
            Some(looping) => (self.start + (looping % length) as usize, looping / length),
            None => (step as usize, 0),
        }
    }

    /// The state that `steps` calls of `next` lead to from `first`, skipping whole laps once a state repeats.
    pub fn state_after<S: Hash + Eq + Clone>(
        first: S,
        steps: u64,
        mut next: impl FnMut(&S) -> S,
    ) -> S {
        let mut state = first;
        let cycle = Self::find((0..steps).map(|_| {
            let following = next(&state);
            std::mem::replace(&mut state, following)
        }));
        // The search ran one step past the repeat.
        let left = cycle.map_or(0, |Self { start, length }| {
            (steps - (start + length + 1) as u64) % length as u64
        });
        (0..left).fold(state, |state, _| next(&state))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn skipping_laps_agrees_with_running_them() {
        let next = |n: &u32| (n * n + 1) % 255;
        let mut state = 3;
        for steps in 0..60 {
            assert_eq!(Cycle::state_after(3, steps, next), state);
            state = next(&state);
        }
    }

    #[test]
    fn whole_laps_are_not_run() {
        let mut calls = 0;
        let state = Cycle::state_after(0, 10_003, |n| {
            calls += 1;
            (n + 1) % 10
        });
        assert_eq!(state, 3);
        assert!(calls <= 20, "{calls} steps were run");
    }
}

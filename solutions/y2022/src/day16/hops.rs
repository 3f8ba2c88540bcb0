//! The best plans if every walk is as short as the shortest: open the fastest valves first.
//! This bound is tight where tunnels are short.

use super::{Progress, TOO_FAR, Volcano};

pub(super) struct Hops<'a> {
    rates: &'a [u64],
    shortest: usize,
    /// The minutes that the elephant's first valve can flow for.
    elephant: usize,
}

impl<'a> Hops<'a> {
    pub(super) fn new(volcano: &'a Volcano, minutes: usize) -> Self {
        let least = |rows: &[Vec<usize>]| rows.iter().flatten().fold(TOO_FAR, |a, &b| a.min(b));
        let (between, from_start) = volcano.delays.split_at(volcano.rates.len());
        let elephant = minutes.saturating_sub(least(from_start));
        Self { rates: &volcano.rates, shortest: least(between), elephant }
    }

    /// What all who are left can add to a plan.
    #[inline]
    pub(super) fn bound(&self, now: Progress) -> u64 {
        let is_at_start = usize::from(now.place) == self.rates.len();
        let first_delay = if is_at_start { 1 } else { self.shortest };
        let mut own = usize::from(now.minutes).saturating_sub(first_delay);
        let mut other = if now.elephant_waits { self.elephant } else { 0 };
        let (mut closed, mut pressure) = (!now.opened, 0);
        while let (Some(rate), flowing @ 1..) =
            (self.rates.get(closed.trailing_zeros() as usize), own.max(other))
        {
            pressure += rate * flowing as u64;
            (own, other) = (flowing.saturating_sub(self.shortest), own.min(other));
            closed &= closed - 1;
        }
        pressure
    }
}

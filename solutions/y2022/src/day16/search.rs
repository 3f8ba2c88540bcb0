//! The search itself: depth first, with the most promising plan on top.

use std::collections::hash_map::Entry;

use aoc_core::prelude::*;
use rustc_hash::FxHashMap;

use super::hops::Hops;
use super::walks::{Tolls, Walks};
use super::{Progress, Volcano};

/// Partial plans that one search may extend.
const MAX_PLANS: usize = 7_000_000;
/// A search of fewer plans than this is over before tolls would be set.
const SHORT_SEARCH: usize = 10_000;

pub(super) fn most_pressure(volcano: &Volcano, minutes: u8, elephant_waits: bool) -> Result<u64> {
    let outset = Progress { opened: 0, place: volcano.rates.len() as u8, minutes, elephant_waits };
    let walks = Walks::new(volcano, minutes.into(), |_| 0);
    let hops = Hops::new(volcano, minutes.into());
    let mut search = Search { volcano, outset, walks, hops, best: 0 };
    if !search.ends_within(SHORT_SEARCH, None) {
        let tolls = Tolls::new(volcano, outset, search.best);
        let has_ended = search.ends_within(MAX_PLANS, Some(&tolls));
        ensure!(has_ended, "the search passed its limit of {MAX_PLANS} plans");
    }
    Ok(search.best)
}

struct Search<'a> {
    volcano: &'a Volcano,
    outset: Progress,
    walks: Walks,
    hops: Hops<'a>,
    best: u64,
}

impl Search<'_> {
    /// Raises `best`, and tells whether it is proved to be the most.
    fn ends_within(&mut self, most_plans: usize, tolls: Option<&Tolls>) -> bool {
        let Self { volcano, outset, walks, hops, best } = self;
        // Each plan has a bound and the pressure so far.
        let mut plans = vec![(u64::MAX, 0, *outset)];
        let mut seen = FxHashMap::with_capacity_and_hasher(512, <_>::default());
        let mut extended = 0;
        while let Some((bound, pressure, now)) = plans.pop() {
            if bound <= *best || pressure + hops.bound(now) <= *best {
                continue;
            }
            match seen.entry(now) {
                Entry::Occupied(before) if *before.get() >= pressure => continue,
                entry => entry.insert_entry(pressure),
            };
            *best = pressure.max(*best);
            extended += 1;
            if extended > most_plans {
                return false;
            }

            if now.elephant_waits {
                let handover = Progress { opened: now.opened, elephant_waits: false, ..*outset };
                plans.push((2 * pressure, pressure, handover));
            }
            let older = plans.len();
            let (here, routes) = (usize::from(now.place), 1 + u64::from(now.elephant_waits));
            for (valve, &delay) in volcano.delays[here].iter().enumerate() {
                let minutes = usize::from(now.minutes).saturating_sub(delay);
                let pressure = pressure + volcano.rates[valve] * minutes as u64;
                let bound = routes * (pressure + walks.bound(here, valve, minutes));
                if bound > *best && minutes > 0 && now.opened >> valve & 1 == 0 {
                    let (opened, place) = (now.opened | 1 << valve, valve as u8);
                    let next = Progress { opened, place, minutes: minutes as u8, ..now };
                    let tolled = tolls.map_or(bound, |tolls| pressure + tolls.bound(here, next));
                    plans.push((bound.min(tolled), pressure, next));
                }
            }
            plans[older..].sort_unstable_by_key(|&(bound, ..)| bound);
        }
        true
    }
}

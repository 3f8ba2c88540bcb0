//! Branch and bound: extend plans a valve at a time, and drop those that cannot beat the best.
//!
//! The search is depth first, and takes the most promising valve first. That finds a good plan
//! early, and the better the best plan so far, the more others it rules out.
//!
//! You and the elephant could swap routes. So we may assume that yours, the first, releases at
//! least as much as the second, and that the total is at most twice yours.

use aoc_core::prelude::*;
use aoc_core::{limit, set_bits};
use rustc_hash::FxHashMap;

use super::hops::Hops;
use super::tolls::walks_with_good_tolls;
use super::volcano::{Progress, Volcano};
use super::walks::Walks;

/// A real input needs fewer plans than this, which take less time than finding good tolls would.
const PLANS_WITHOUT_TOLLS: usize = 100_000;
const MOST_PLANS: usize = 30_000_000;

pub fn most_pressure(volcano: &Volcano, outset: Progress) -> Result<u64> {
    let mut search = Search {
        volcano,
        outset,
        hops: Hops::new(volcano, outset),
        walks: vec![Walks::new(volcano, outset, Vec::new())],
        best: 0,
    };
    if search.run(PLANS_WITHOUT_TOLLS).is_err() {
        // Start again with one more bound. The best plan so far still counts.
        search.walks.push(walks_with_good_tolls(volcano, outset, search.best));
        search.run(MOST_PLANS)?;
    }
    Ok(search.best)
}

struct Search<'v> {
    volcano: &'v Volcano,
    outset: Progress,
    hops: Hops<'v>,
    /// One without tolls, and in a second run also one with them.
    walks: Vec<Walks>,
    /// The most pressure of any plan so far.
    best: u64,
}

#[derive(Clone, Copy)]
struct Plan {
    progress: Progress,
    /// What its open valves will have released by the end.
    pressure: u64,
    /// No way to go on with it ends with more pressure than this.
    bound: u64,
}

impl Search<'_> {
    /// Raises `best` to the true optimum, or fails once it has weighed `most_plans`.
    fn run(&mut self, most_plans: usize) -> Result<()> {
        let mut plans = vec![Plan { progress: self.outset, pressure: 0, bound: u64::MAX }];
        let mut most_pressure_at: FxHashMap<Progress, u64> = FxHashMap::default();
        let mut weighed = 0;
        while let Some(plan) = plans.pop() {
            let Plan { progress, pressure, bound } = plan;
            if bound <= self.best || pressure + self.hops.most_to_gain(progress) <= self.best {
                continue;
            }
            // Another order of the same valves may have got to the same point with more pressure.
            if most_pressure_at.get(&progress).is_some_and(|&earlier| earlier >= pressure) {
                continue;
            }
            most_pressure_at.insert(progress, pressure);
            // Any plan may stop where it is.
            self.best = self.best.max(pressure);

            if progress.elephant_waits {
                plans.push(self.hand_over(plan));
            }
            let first_new = plans.len();
            for valve in set_bits(progress.closed) {
                weighed += 1;
                if let Some(next) = self.open(plan, valve)
                    && next.bound > self.best
                {
                    plans.push(next);
                }
            }
            // The highest bound goes on top of the stack.
            plans[first_new..].sort_unstable_by_key(|plan| plan.bound);
            limit(weighed, most_plans, "plans")?;
        }
        Ok(())
    }

    /// Your route ends here, and the elephant sets out from the start with the whole time.
    fn hand_over(&self, Plan { progress, pressure, .. }: Plan) -> Plan {
        let progress = Progress { closed: progress.closed, elephant_waits: false, ..self.outset };
        // We assume that the elephant releases no more than you did.
        Plan { progress, pressure, bound: 2 * pressure }
    }

    /// The plan with one more valve, if there is time for that to release anything.
    fn open(&self, plan: Plan, valve: usize) -> Option<Plan> {
        let before = plan.progress;
        let delay = self.volcano.delays[before.place][valve];
        if delay >= before.minutes_left {
            return None;
        }
        let progress = Progress {
            closed: before.closed & !(1 << valve),
            place: valve,
            minutes_left: before.minutes_left - delay,
            elephant_waits: before.elephant_waits,
        };
        let pressure = plan.pressure + self.volcano.release(valve, progress.minutes_left);
        let bounds = self.walks.iter().map(|walks| walks.bound(before.place, progress, pressure));
        // Each bound is true, so the lowest is.
        let bound = bounds.fold(u64::MAX, u64::min);
        Some(Plan { progress, pressure, bound })
    }
}

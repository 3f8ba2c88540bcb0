//! A bound from pretending that a valve may be opened again. We call such a route a *walk*.
//!
//! A walk need not remember which valves are open. So its best gain depends only on the place and
//! the minutes left, and a small table holds them all. It is filled from the fewest minutes up, as
//! the best walk is some first valve and then the best walk from there.
//!
//! Left at that, a walk would go to and fro between two fast valves, and overrate a real route by
//! far. So it may not turn straight back, which no real route does either. The best walk from a
//! place may start with the very valve that we came from. For that case the table also keeps a
//! runner-up, which starts with another.
//!
//! Opening a valve may also cost a toll. [`super::tolls`] tells why.

use aoc_core::set_bits;

use super::volcano::{Progress, Volcano};

/// A walk that gains nothing stays where it is, and its first valve has no meaning.
#[derive(Clone, Copy, Default)]
pub struct Walk {
    pub gain: u64,
    pub first_valve: usize,
}

/// The best walk, and the best of those with another first valve.
#[derive(Clone, Copy, Default)]
struct BestTwo {
    winner: Walk,
    runner_up: Walk,
}

pub struct Walks {
    /// By place, and then by minutes left.
    table: Vec<Vec<BestTwo>>,
    /// By valve, or empty if there are none.
    tolls: Vec<u64>,
    /// What a whole walk from the start gains.
    whole_gain: u64,
}

impl Walks {
    pub fn new(volcano: &Volcano, outset: Progress, tolls: Vec<u64>) -> Self {
        let start = volcano.start();
        let minutes = outset.minutes_left;
        let table = vec![vec![BestTwo::default(); minutes + 1]; start + 1];
        let mut walks = Self { table, tolls, whole_gain: 0 };
        for minutes_left in 1..=minutes {
            for valve in 0..start {
                // Skip what cannot occur: nobody gets to a valve sooner than by going straight there.
                if minutes_left + volcano.delays[start][valve] <= minutes {
                    walks.table[valve][minutes_left] = walks.best_two(volcano, valve, minutes_left);
                }
            }
        }
        walks.table[start][minutes] = walks.best_two(volcano, start, minutes);
        walks.whole_gain = walks.table[start][minutes].winner.gain;
        walks
    }

    /// Tries every first valve. The table must be filled for all fewer minutes.
    fn best_two(&self, volcano: &Volcano, place: usize, minutes_left: usize) -> BestTwo {
        let mut best = BestTwo::default();
        for (valve, &delay) in volcano.delays[place].iter().enumerate() {
            let flowing = minutes_left.saturating_sub(delay);
            let pressure = volcano.release(valve, flowing) + self.best(place, valve, flowing).gain;
            let toll = self.tolls.get(valve).copied().unwrap_or(0);
            let walk = Walk { gain: pressure.saturating_sub(toll), first_valve: valve };
            if walk.gain > best.winner.gain {
                best = BestTwo { winner: walk, runner_up: best.winner };
            } else if walk.gain > best.runner_up.gain {
                best.runner_up = walk;
            }
        }
        best
    }

    /// The best walk from `place` that does not turn straight back to `previous`.
    pub fn best(&self, previous: usize, place: usize, minutes_left: usize) -> Walk {
        let BestTwo { winner, runner_up } = self.table[place][minutes_left];
        if winner.first_valve == previous { runner_up } else { winner }
    }

    /// The most that a plan can end with, if it has `pressure` so far and has just come from `previous`.
    pub fn bound(&self, previous: usize, now: Progress, pressure: u64) -> u64 {
        let rest_of_walk = self.best(previous, now.place, now.minutes_left).gain;
        let own = pressure + rest_of_walk + self.refunds(now.closed);
        if !now.elephant_waits {
            return own;
        }
        // The elephant gains no more than a whole walk does, nor more than you do.
        own + self.whole_gain.min(own)
    }

    /// The most that the rest of a real plan can pay in tolls: each closed valve's, once.
    fn refunds(&self, closed: u64) -> u64 {
        if self.tolls.is_empty() {
            return 0;
        }
        set_bits(closed).map(|valve| self.tolls[valve]).sum()
    }
}

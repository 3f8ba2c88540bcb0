//! A bound from pretending that every valve is as near as the nearest.
//!
//! A *hop* is the least time that it takes to go from one valve to another and open it. If every
//! move took just that, the best order would be plain: the highest rate first. With 9 minutes left
//! and hops of 2, closed valves of rates 20, 10 and 5 can add at most 20 * 7 + 10 * 5 + 5 * 3.

use aoc_core::set_bits;

use super::volcano::{Progress, Volcano};

pub struct Hops<'v> {
    volcano: &'v Volcano,
    /// The least delay from one valve to another.
    hop: usize,
    /// The least delay from the start to a valve.
    first_hop: usize,
    /// The minutes of a whole route.
    minutes: usize,
}

impl<'v> Hops<'v> {
    pub fn new(volcano: &'v Volcano, outset: Progress) -> Self {
        let minutes = outset.minutes_left;
        let least = |rows: &[Vec<usize>]| rows.iter().flatten().copied().fold(minutes, usize::min);
        let (from_valves, from_start) = volcano.delays.split_at(volcano.start());
        Self { volcano, hop: least(from_valves), first_hop: least(from_start), minutes }
    }

    /// The most pressure that a plan can still add.
    pub fn most_to_gain(&self, now: Progress) -> u64 {
        let next_hop = if now.place == self.volcano.start() { self.first_hop } else { self.hop };
        // For how many minutes the next valve would flow, if whoever is on the way now opened it,
        // and if an elephant that has yet to set out did.
        let mut worker = now.minutes_left.saturating_sub(next_hop);
        let mut partner = if now.elephant_waits { self.minutes - self.first_hop } else { 0 };

        let mut gain = 0;
        // The valves are numbered fastest first, and each goes to whoever can open it sooner.
        for valve in set_bits(now.closed) {
            if partner > worker {
                std::mem::swap(&mut worker, &mut partner);
            }
            if worker == 0 {
                break;
            }
            gain += self.volcano.release(valve, worker);
            worker = worker.saturating_sub(self.hop);
        }
        gain
    }
}

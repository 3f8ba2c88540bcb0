//! The best routes if a valve may be opened again, though not by turning straight back to it.
//!
//! Where tunnels are short, such a route just circles the fastest valves. So charge a toll at each
//! opening, and refund every toll once. A real plan opens no valve twice and loses nothing by that,
//! so any tolls give a bound, and good ones give a tight one (a Lagrangian relaxation).

use super::{Progress, TOO_FAR, Volcano};

pub struct Walks {
    /// For each place and minute, the best walk, and the best whose first valve is another.
    table: Vec<[[Walk; 2]; TOO_FAR + 1]>,
    /// By valve, or empty if there are none.
    tolls: Vec<u64>,
    /// What a whole route can gain.
    from_start: u64,
}

/// A walk that gains nothing stays where it is.
#[derive(Clone, Copy, Default)]
struct Walk {
    gain: u64,
    first_valve: usize,
}

impl Walks {
    pub fn new(
        volcano: &Volcano,
        Progress { place: start, minutes, .. }: Progress,
        tolls: Vec<u64>,
    ) -> Self {
        let mut walks = Self { table: vec![Default::default(); start + 1], tolls, from_start: 0 };
        for left in 1..=minutes {
            // Only the places where one can be with so many minutes left.
            let delay = |place| volcano.delays[start].get(place).unwrap_or(&0);
            for here in (0..=start).filter(|&place| left + delay(place) <= minutes) {
                let [mut best, mut second] = [Walk::default(); 2];
                for (valve, (&delay, rate)) in
                    volcano.delays[here].iter().zip(&volcano.rates).enumerate()
                {
                    let left = left.saturating_sub(delay);
                    let pressure = rate * left as u64 + walks.best(here, valve, left).gain;
                    let gain = pressure.saturating_sub(*walks.tolls.get(valve).unwrap_or(&0));
                    if gain > second.gain {
                        let walk = Walk { gain, first_valve: valve };
                        [best, second] = if gain > best.gain { [walk, best] } else { [best, walk] };
                    }
                }
                walks.table[here][left] = [best, second];
            }
        }
        Self { from_start: walks.best(start, start, minutes).gain, ..walks }
    }

    /// Raises the tolls of valves that the best walk opens too often, and lowers the others, in ever
    /// smaller steps. Some plan releases `known`, so no bound can fall below that.
    pub fn with_tolls(volcano: &Volcano, outset: Progress, known: u64) -> Self {
        let (start, routes) = (outset.place, if outset.elephant_waits { 2.0 } else { 1.0 });
        let (mut prices, mut pace) = (vec![0.0_f64; start], 1.0);
        loop {
            let walks =
                Self::new(volcano, outset, prices.iter().map(|p| p.round() as u64).collect());
            let slack = walks.bound(start, outset, 0) - known;
            if slack == 0 || pace < 0.001 {
                return walks;
            }
            let mut excess = vec![-1.0; start];
            let (mut previous, mut here, mut left) = (start, start, outset.minutes);
            while let Walk { gain: 1.., first_valve } = walks.best(previous, here, left) {
                excess[first_valve] += routes;
                (previous, here, left) =
                    (here, first_valve, left - volcano.delays[here][first_valve]);
            }
            let squares: f64 = excess.iter().map(|excess| excess * excess).sum();
            for (price, excess) in prices.iter_mut().zip(excess) {
                *price = (*price + pace * slack as f64 * excess / squares.max(1.0)).max(0.0);
            }
            pace *= 0.99;
        }
    }

    /// The most that a plan can end with, which came from `previous` and has released `pressure`.
    pub fn bound(&self, previous: usize, now: Progress, pressure: u64) -> u64 {
        let tolls = self.tolls.iter().enumerate();
        let refunds: u64 = tolls.map(|(valve, toll)| toll * (now.closed >> valve & 1)).sum();
        let own = pressure + self.best(previous, now.place, now.minutes).gain + refunds;
        own + if now.elephant_waits { self.from_start.min(own) } else { 0 }
    }

    fn best(&self, previous: usize, place: usize, minutes: usize) -> Walk {
        let walks = &self.table[place][minutes];
        walks[usize::from(walks[0].first_valve == previous)]
    }
}

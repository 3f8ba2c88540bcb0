//! The best routes if a valve may be opened again, though not by turning straight back to it.
//!
//! Where tunnels are short, such a route just circles the fastest valves. So charge a toll at each
//! opening, and refund every toll once. A real plan opens no valve twice and loses nothing by that,
//! so any tolls give a bound, and good ones give a tight one (a Lagrangian relaxation).

use super::{Progress, TOO_FAR, Volcano};

/// For each place and minute, the best walk, and the best whose first valve is another.
pub(super) struct Walks(Vec<[[Walk; 2]; TOO_FAR + 1]>);

/// A walk that gains nothing stays where it is.
#[derive(Clone, Copy, Default)]
struct Walk {
    gain: u64,
    first_valve: usize,
}

impl Walks {
    pub(super) fn new(volcano: &Volcano, minutes: usize, toll: impl Fn(usize) -> u64) -> Self {
        let mut walks = Self(vec![[[Walk::default(); 2]; TOO_FAR + 1]; volcano.delays.len()]);
        let from_start = &volcano.delays[volcano.rates.len()];
        for left in 1..=minutes {
            for (here, delays) in volcano.delays.iter().enumerate() {
                if from_start.get(here).map_or(left < minutes, |delay| delay + left > minutes) {
                    continue;
                }
                let [mut best, mut runner_up] = [Walk::default(); 2];
                for (valve, (&delay, rate)) in delays.iter().zip(&volcano.rates).enumerate() {
                    let left = left.saturating_sub(delay);
                    let pressure = rate * left as u64 + walks.bound(here, valve, left);
                    let walk =
                        Walk { gain: pressure.saturating_sub(toll(valve)), first_valve: valve };
                    if walk.gain > runner_up.gain {
                        [best, runner_up] =
                            if walk.gain > best.gain { [walk, best] } else { [best, walk] };
                    }
                }
                walks.0[here][left] = [best, runner_up];
            }
        }
        walks
    }

    /// What one route can add after it came from `previous` to `place`.
    #[inline]
    pub(super) fn bound(&self, previous: usize, place: usize, minutes: usize) -> u64 {
        self.best(previous, place, minutes).gain
    }

    #[inline]
    fn best(&self, previous: usize, place: usize, minutes: usize) -> Walk {
        let walks = &self.0[place][minutes];
        walks[usize::from(walks[0].first_valve == previous)]
    }
}

pub(super) struct Tolls {
    by_valve: Vec<u64>,
    walks: Walks,
    /// What a whole route can gain.
    from_start: u64,
}

impl Tolls {
    /// Raises the tolls of valves that the best walk opens too often, and lowers the others, in ever
    /// smaller steps. Some plan releases `known`, so no bound can fall below that.
    pub(super) fn new(volcano: &Volcano, outset: Progress, known: u64) -> Self {
        let start = usize::from(outset.place);
        let routes = if outset.elephant_waits { 2.0 } else { 1.0 };
        let (mut prices, mut pace) = (vec![0.0_f64; start], 1.0);
        loop {
            let by_valve: Vec<u64> = prices.iter().map(|price| price.round() as u64).collect();
            let walks = Walks::new(volcano, outset.minutes.into(), |valve| by_valve[valve]);
            let from_start = walks.bound(start, start, outset.minutes.into());
            let tolls = Self { by_valve, walks, from_start };
            let slack = tolls.bound(start, outset) - known;
            if slack == 0 || pace < 0.001 {
                return tolls;
            }

            let mut excess: Vec<f64> = prices.iter().map(|_| -1.0).collect();
            let (mut previous, mut here, mut left) = (start, start, usize::from(outset.minutes));
            while let Walk { gain: 1.., first_valve } = tolls.walks.best(previous, here, left) {
                excess[first_valve] += routes;
                left -= volcano.delays[here][first_valve];
                (previous, here) = (here, first_valve);
            }
            let squares: f64 = excess.iter().map(|excess| excess * excess).sum();
            for (price, excess) in prices.iter_mut().zip(excess) {
                *price = (*price + pace * slack as f64 * excess / squares.max(1.0)).max(0.0);
            }
            pace *= 0.99;
        }
    }

    /// What all who are left can add to a plan that came from `previous`.
    pub(super) fn bound(&self, previous: usize, now: Progress) -> u64 {
        let tolls = self.by_valve.iter().enumerate();
        let refunds: u64 = tolls.map(|(valve, toll)| toll * (!now.opened >> valve & 1)).sum();
        let elephant = if now.elephant_waits { self.from_start } else { 0 };
        self.walks.bound(previous, now.place.into(), now.minutes.into()) + elephant + refunds
    }
}

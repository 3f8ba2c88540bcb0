//! Makes the bound from [`Walks`] tighter. Only inputs with many valves close together need this.
//!
//! There, the best walk just circles the three fastest valves, which says little about a real
//! route. So charge a toll at each opening, and afterwards refund every valve's toll once. A real
//! plan opens no valve twice, so it gets back at least what it paid, and the result is still a
//! bound. But a walk that circles pays again and again.
//!
//! Any tolls give a true bound, so rounding here can cost time but never the answer. Good ones are
//! found by trial: raise the tolls of the valves that the best walk opens too often, and lower
//! those of the valves that it leaves out. This is known as Lagrangian relaxation.

use super::volcano::{Progress, Volcano};
use super::walks::Walks;

/// The *pace* scales each change of the tolls. It starts at 1 and shrinks by this factor in each
/// trial, so that they settle. It takes about 700 trials to fall to `LAST_PACE`.
const SLOWDOWN: f64 = 0.99;
const LAST_PACE: f64 = 0.001;

/// Some real plan is `known` to release so much, so no bound can fall below that.
pub fn walks_with_good_tolls(volcano: &Volcano, outset: Progress, known: u64) -> Walks {
    let mut tolls = vec![0.0_f64; volcano.rates.len()];
    let mut pace = 1.0;
    loop {
        let whole_tolls = tolls.iter().map(|toll| toll.round() as u64).collect();
        let walks = Walks::new(volcano, outset, whole_tolls);
        // The most by which the bound could still fall.
        let slack = walks.bound(volcano.start(), outset, 0) - known;
        if slack == 0 || pace < LAST_PACE {
            return walks;
        }
        // Raising each toll by `step * excess` lowers the bound by `step * squares`, as long as the
        // best walk stays the same. So at a pace of 1, this step would take up all the slack.
        let excesses = excess_openings(volcano, outset, &walks);
        let squares: f64 = excesses.iter().map(|excess| excess * excess).sum();
        let step = pace * slack as f64 / squares.max(1.0);
        for (toll, excess) in tolls.iter_mut().zip(excesses) {
            *toll = (*toll + step * excess).max(0.0);
        }
        pace *= SLOWDOWN;
    }
}

/// How often each valve is opened, less one, if you and any elephant both take the best walk.
/// So a valve that is left out has -1.
fn excess_openings(volcano: &Volcano, outset: Progress, walks: &Walks) -> Vec<f64> {
    let workers = if outset.elephant_waits { 2.0 } else { 1.0 };
    let mut excesses = vec![-1.0; volcano.rates.len()];
    let mut previous = volcano.start();
    let mut place = volcano.start();
    let mut minutes_left = outset.minutes_left;
    loop {
        let walk = walks.best(previous, place, minutes_left);
        if walk.gain == 0 {
            return excesses;
        }
        excesses[walk.first_valve] += workers;
        minutes_left -= volcano.delays[place][walk.first_valve];
        previous = place;
        place = walk.first_valve;
    }
}

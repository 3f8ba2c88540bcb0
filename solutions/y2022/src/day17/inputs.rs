//! Random inputs for this day, and unusual ones with what must come of them.

use aoc_core::prelude::*;
use aoc_core::{Unusual, scaled, unusual_inputs};

use super::plain::landings;

/// Runs of up to four jets. A short pattern may leave a shaft open,
/// but none is kept in which rocks fall ever further.
#[generator(17, seed = 1)]
fn pattern(rng: &mut Rng, scale: f64) -> String {
    loop {
        let count = scaled(10_091, scale, 1);
        let mut jets = String::new();
        for run in ["<", ">"].iter().cycle().take(count) {
            jets += &run.repeat(*rng.pick(&[1, 2, 2, 3, 3, 3, 4, 4]));
        }
        jets.truncate(count);
        let rocks = 5000 + 4 * jets.len().min(10_000);
        if landings(jets.as_bytes()).take(rocks).all(|landing| landing.fall < 100) {
            return jets + "\n";
        }
    }
}

unusual_inputs!(
    17,
    [
        // A shaft that deepens for ever.
        Unusual::new("<<>><><><>>>").gives(1, 3774),
        Unusual::new("<<>><><><>>>").refused(2, "without a repeat").slow(),
    ]
);

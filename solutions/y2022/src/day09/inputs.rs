//! Random inputs for this day, and unusual ones with what must come of them.

use aoc_core::prelude::*;
use aoc_core::{Unusual, scaled, unusual_inputs};

#[generator(9, seed = 1)]
fn motions(rng: &mut Rng, scale: f64) -> String {
    let count = scaled(2000, scale, 2);
    // The motions get longer as they go on.
    let motion = |index: usize| {
        let steps = rng.range(1..=2 + 18 * index / count);
        format!("{} {steps}\n", rng.pick(&['U', 'D', 'L', 'R']))
    };
    (0..count).map(motion).collect()
}

unusual_inputs!(
    9,
    [
        Unusual::new("R 4000000000").refused(1, "limit of 2000000 steps"),
        Unusual::new("R 1").with("knots", 0).refused(1, "needs a knot"),
        Unusual::new("R 1").with("knots", 101).refused(1, "limit of 100 knots"),
        Unusual::new("R 100000\nU 100000").gives(1, 199_999),
        Unusual::new("R 0\nL 2").with("knots", 1).gives(1, 3),
    ]
);

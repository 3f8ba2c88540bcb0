//! Lists of rotations.

use aoc_core::prelude::*;
use aoc_core::{Unusual, scaled, unusual_inputs};

use super::{MARKS, START};

#[generator(1, seed = 1)]
fn rotations(rng: &mut Rng, scale: f64) -> String {
    let mut dial = START;
    let mut text = String::new();
    for _ in 0..scaled(4200, scale, 1) {
        let (side, sign) = *rng.pick(&[('L', -1), ('R', 1)]);
        // Real rotations end on zero far more often than chance would have it.
        let to_zero = (-sign * dial - 1).rem_euclid(MARKS) + 1;
        // None of them is a whole number of laps.
        let may_end_on_zero = to_zero < MARKS || scale < 1.0;
        let mut clicks =
            if rng.chance(0.25) && may_end_on_zero { to_zero } else { rng.range(1..MARKS) };
        if rng.chance(0.2) {
            let laps: i64 = rng.range(1..9);
            clicks += laps * MARKS;
        }
        dial += sign * clicks;
        text += &format!("{side}{clicks}\n");
    }
    text
}

unusual_inputs!(
    1,
    [
        Unusual::new("L50\nL100\nR200").gives(1, 3).gives(2, 4),
        Unusual::new("R50\nL1\nR2").gives(1, 1).gives(2, 2),
        Unusual::new("L5000000000050").gives(2, 50_000_000_001_u64),
        Unusual::new("L-5").refused(1, "expected"),
    ]
);

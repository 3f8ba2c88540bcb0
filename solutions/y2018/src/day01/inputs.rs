//! Small changes, and a leap in the middle that the last change nearly takes back.

use aoc_core::prelude::*;
use aoc_core::{Unusual, scaled, unusual_inputs};

#[generator(1, seed = 1)]
fn changes(rng: &mut Rng, scale: f64) -> String {
    let count = scaled(1000, scale, 3) as i64;
    loop {
        // With more changes than the drift has remainders, some frequency must come back.
        // A real drift is upward.
        let sign = if scale < 1.0 { *rng.pick(&[1, -1]) } else { 1 };
        let drift = rng.range(count / 3..count) * sign;
        let leap = drift * rng.range(1..=count.min(140));
        let mut frequencies = vec![0];
        for step in 1..count {
            let last = frequencies[frequencies.len() - 1];
            let mut next = last + if step == count / 2 { leap } else { rng.range(-19..=19_i64) };
            // As in real inputs, the first lap has no repeat.
            while frequencies.contains(&next) {
                next += drift.signum();
            }
            frequencies.push(next);
        }
        if !frequencies.contains(&drift) {
            frequencies.push(drift);
            return frequencies.array_windows().map(|[a, b]| format!("{:+}\n", b - a)).collect();
        }
    }
}

unusual_inputs!(
    1,
    [
        Unusual::new("+9\n-4\n-5").gives(1, 0).gives(2, 0),
        Unusual::new("+4000000000000\n-3999999999999").gives(2, 4_000_000_000_000_i64),
        Unusual::new("-8\n+6").gives(1, -2).gives(2, -8),
        Unusual::new("+2\n+5").gives(1, 7).refused(2, "twice"),
    ]
);

//! Secret Entrance: unroll the dial into a line, on which every multiple of 100 is a zero. The zeros
//! that a rotation meets are then the difference of two divisions.

mod reference;

use aoc_core::prelude::*;

const START: i64 = 50;
const MARKS: i64 = 100;

/// Clicks to the right are positive.
#[input]
fn rotations(text: &str) -> Result<Vec<i64>> {
    parse!(text, lines("{sign:side}{clicks:digits as i64}" => sign * clicks),
        side: i64 = one_of("L" => -1, "R" => 1))
}

#[day(1, answer = (1103, 5922))]
#[example(answer = (2, 8))]
fn zeros(rotations: &[i64]) -> (u64, u64) {
    let (mut dial, mut stopped_at, mut met) = (START, 0, 0);
    for &clicks in rotations {
        // Going left, a zero is met on landing there, one click before the quotient changes.
        let lap = |place: i64| (place - i64::from(clicks < 0)).div_euclid(MARKS);
        met += lap(dial).abs_diff(lap(dial + clicks));
        dial += clicks;
        stopped_at += u64::from(dial % MARKS == 0);
    }
    (stopped_at, met)
}

//! Secret Entrance. A dial with the marks 0 to 99 starts at 50, and is turned left and right. Part 1 counts
//! the rotations that end on zero, and part 2 every click that lands on it.
//!
//! Unroll the dial into a line, on which each multiple of 100 is a zero. Dividing a place by 100 tells which
//! lap it is in, and a rotation meets one zero for each lap that it moves on:
//!
//! ```text
//! zeros:   0         100       200       300
//!          |----50====|=========|==230----|      R180 goes from lap 0 to lap 2: two zeros
//! ```

mod inputs;
mod plain;

use aoc_core::prelude::*;

const START: i64 = 50;
const MARKS: i64 = 100;

/// Clicks to the right are positive.
#[input]
fn rotations(text: &str) -> Result<Vec<i64>> {
    parse!(text, lines("{sign:side}{clicks:digits as i64}" => sign * clicks),
        side: i64 = one_of("L" => -1, "R" => 1))
}

#[day(1, answer = (880, 5835))]
#[example(answer = (2, 8))]
fn zeros(rotations: &[i64]) -> (u64, u64) {
    let mut dial = START;
    let mut stopped_at = 0;
    let mut met = 0;
    for &clicks in rotations {
        met += zeros_met(dial, dial + clicks);
        dial += clicks;
        if dial % MARKS == 0 {
            stopped_at += 1;
        }
    }
    (stopped_at, met)
}

/// A zero at `to` counts, and one at `from` does not.
fn zeros_met(from: i64, to: i64) -> u64 {
    // A zero is the first mark of its lap. Going left, the dial is on it one click before the lap changes.
    let shift = if to < from { -1 } else { 0 };
    // `/` rounds toward zero, which would make one lap of -99 to 99.
    let lap = |place: i64| (place + shift).div_euclid(MARKS);
    lap(from).abs_diff(lap(to))
}

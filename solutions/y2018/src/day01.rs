//! Chronal Calibration. A frequency starts at 0, and a list of changes is applied to it, over and over. Part 1 is the
//! frequency after one lap of the list, and part 2 the first that is reached twice. The starting 0 counts as reached.
//!
//! Every lap visits the frequencies of the lap before, moved by the same drift. So unless the first lap repeats itself,
//! a repeat is one of its frequencies drifting onto another. That takes two that differ by a multiple of the drift.
//! Sorting by remainder puts each next to the first that it will meet, and a division says after how many laps.

mod inputs;
mod plain;

use aoc_core::prelude::*;
use rustc_hash::FxHashSet;

#[input]
fn changes(text: &str) -> Result<Vec<i64>> {
    parse!(text, lines(i64))
}

#[day(1, part = 1, answer = 771)]
#[example(answer = 3)]
fn drift(changes: &[i64]) -> i64 {
    changes.iter().sum()
}

#[day(1, part = 2, answer = 652)]
#[example(answer = 27)]
fn first_repeat(changes: &[i64]) -> Result<i64> {
    let mut seen = FxHashSet::default();
    let mut first_lap = Vec::new();
    let mut frequency = 0;
    for (step, change) in changes.iter().enumerate() {
        if !seen.insert(frequency) {
            return Ok(frequency);
        }
        first_lap.push((frequency, step));
        frequency += change;
    }
    let drift = frequency;
    if drift == 0 {
        return Ok(0);
    }

    // Those with one remainder come together, in the direction of the drift.
    first_lap.sort_by_cached_key(|&(at, _)| (at.rem_euclid(drift), at * drift.signum()));
    let meetings = first_lap.array_windows().filter_map(|&[(from, step), (to, _)]| {
        let gap = to - from;
        if gap % drift != 0 {
            return None;
        }
        let moment = (gap / drift, step);
        Some((moment, to))
    });
    let (_, repeated) = meetings.min().ok_or("no frequency is ever reached twice")?;
    Ok(repeated)
}

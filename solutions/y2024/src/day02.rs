//! Red-Nosed Reports: a report is safe if its levels only rise or only fall, by 1 to 3 at each
//! step. Part 1 counts the safe reports. In part 2 a dampener may drop one level first.
//!
//! There is no need to try dropping every level. A bad step stays in the report unless one of its
//! own two levels goes, so only the two levels of the first bad step are worth a try.

mod inputs;
mod plain;

use aoc_core::prelude::*;

const LARGEST_STEP: u64 = 3;

/// From best to worst, so that `min` picks the better of two.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Verdict {
    Safe,
    SafeIfDampened,
    Unsafe,
}

#[input]
fn reports(text: &str) -> Result<Vec<Vec<u64>>> {
    parse!(text, lines("{ ...}"))
}

#[day(2, answer = (407, 653))]
#[example(answer = (3, 5))]
fn safe_reports(reports: &[Vec<u64>]) -> (usize, usize) {
    let mut safe = 0;
    let mut dampened = 0;
    for levels in reports {
        // The first step cannot tell which way a report goes, as that step may be the bad one.
        match judge(levels, rises).min(judge(levels, falls)) {
            Verdict::Safe => safe += 1,
            Verdict::SafeIfDampened => dampened += 1,
            Verdict::Unsafe => {}
        }
    }
    (safe, safe + dampened)
}

fn rises(from: u64, to: u64) -> bool {
    from < to && to - from <= LARGEST_STEP
}

fn falls(from: u64, to: u64) -> bool {
    rises(to, from)
}

fn judge(levels: &[u64], is_good: impl Fn(u64, u64) -> bool) -> Verdict {
    let first_bad_step = |levels: &[u64]| levels.array_windows().position(|&[a, b]| !is_good(a, b));
    let Some(bad) = first_bad_step(levels) else { return Verdict::Safe };

    let is_safe_without = |dropped: usize| {
        // The steps within `before` are good, as they come ahead of the first bad one.
        let before = &levels[..dropped];
        let after = &levels[dropped + 1..];
        let gap_closes = match (before.last(), after.first()) {
            (Some(&from), Some(&to)) => is_good(from, to),
            _ => true,
        };
        gap_closes && first_bad_step(after).is_none()
    };
    if is_safe_without(bad) || is_safe_without(bad + 1) {
        Verdict::SafeIfDampened
    } else {
        Verdict::Unsafe
    }
}

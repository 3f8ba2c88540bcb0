//! Red-Nosed Reports: try a report as rising and as falling. If it has a bad step, only dropping
//! one of that step's two levels can mend it.

mod reference;

use aoc_core::prelude::*;

#[input]
fn reports(text: &str) -> Result<Vec<Vec<u64>>> {
    parse!(text, lines("{ ...}"))
}

#[day(2, answer = (407, 653))]
#[example(answer = (3, 5))]
fn safe_reports(reports: &[Vec<u64>]) -> (usize, usize) {
    let (mut safe, mut dampened) = (0, 0);
    for levels in reports {
        let drops = levels_to_drop(levels, rises).min(levels_to_drop(levels, |a, b| rises(b, a)));
        safe += usize::from(drops == 0);
        dampened += usize::from(drops <= 1);
    }
    (safe, dampened)
}

fn rises(from: u64, to: u64) -> bool {
    from < to && to - from <= 3
}

/// How many levels must go for every step to be good: 0, 1, or 2 for any more.
fn levels_to_drop(levels: &[u64], is_good: impl Fn(u64, u64) -> bool) -> u8 {
    let first_bad = |levels: &[u64]| levels.array_windows().position(|&[a, b]| !is_good(a, b));
    let Some(bad) = first_bad(levels) else { return 0 };
    let mends = |dropped: usize| {
        let (before, after) = (&levels[..dropped], &levels[dropped + 1..]);
        let joins = before.last().zip(after.first()).is_none_or(|(&a, &b)| is_good(a, b));
        joins && first_bad(after).is_none()
    };
    if mends(bad) || mends(bad + 1) { 1 } else { 2 }
}

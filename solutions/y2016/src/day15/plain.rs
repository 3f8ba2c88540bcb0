//! Try each time in turn.

use super::*;

const MOST_SECONDS: i64 = 50_000_000;

#[day(15, part = 1, variant = "plain")]
fn try_each_time(discs: &[Disc]) -> Result<i64> {
    let falls_through = |time: i64| {
        (time + 1..).zip(discs).all(|(second, disc)| (disc.start + second) % disc.size == 0)
    };
    let first = (0..MOST_SECONDS).find(|&time| falls_through(time));
    first.ok_or_else(|| {
        Error::over_limit(format!("no time below the limit of {MOST_SECONDS} works"))
    })
}

#[day(15, part = 2, variant = "plain")]
fn try_with_extra_disc(discs: &[Disc]) -> Result<i64> {
    try_each_time(&[discs, &[EXTRA_DISC]].concat())
}

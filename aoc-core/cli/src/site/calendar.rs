//! When puzzles unlock. Moments are durations since 1970 began, in UTC.

use std::sync::LazyLock;
use std::time::{Duration, SystemTime};

use super::address::Address;
use crate::date::{Date, last_day};

const HOUR: u64 = 3600;
const DAY: u64 = 24 * HOUR;

/// The time, or against a mock the clock that started at `AOC_TEST_NOW`.
pub(crate) fn now() -> Duration {
    static TEST_CLOCK: LazyLock<Option<(Duration, Duration)>> =
        LazyLock::new(|| Some((Address::get().ok()?.test_setting("AOC_TEST_NOW")?, real_now())));
    match *TEST_CLOCK {
        Some((start, since)) => start + real_now().saturating_sub(since),
        None => real_now(),
    }
}

pub(super) fn real_now() -> Duration {
    SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default()
}

/// The latest season, counting one that starts next month.
pub(crate) fn season() -> u16 {
    season_at(now())
}

fn season_at(now: Duration) -> u16 {
    let is_near = |&year: &u16| unlock(Date { year, day: 1 }).as_secs() <= now.as_secs() + 30 * DAY;
    (2015..=2999).take_while(is_near).last().unwrap_or(2015)
}

/// The puzzle that unlocked in the last 24 hours. Someone who `may_wait` means the next, once it is the nearer.
pub(crate) fn today(may_wait: bool) -> Option<Date> {
    today_at(now(), may_wait)
}

fn today_at(now: Duration, may_wait: bool) -> Option<Date> {
    let (year, now) = (season_at(now), now.as_secs());
    let ahead = if may_wait { DAY / 2 } else { 0 };
    let is_near = |&date: &Date| {
        ((now + 1).saturating_sub(DAY)..=now + ahead).contains(&unlock(date).as_secs())
    };
    (1..=last_day(year)).map(|day| Date { year, day }).rfind(is_near)
}

/// 05:00 UTC on that day of December.
pub(crate) fn unlock(date: Date) -> Duration {
    let leap_days = |year: u64| year / 4 - year / 100 + year / 400;
    let year = u64::from(date.year);
    let to_december = (year - 1970) * 365 + leap_days(year) - leap_days(1969) + 334;
    Duration::from_secs((to_december + u64::from(date.day) - 1) * DAY + 5 * HOUR)
}

pub(crate) fn is_locked(date: Date) -> bool {
    now() < unlock(date)
}

/// "4d 03:02:01", or "0:09" under an hour. A part of a second counts as a whole one.
pub(crate) fn format_wait(time: Duration) -> String {
    let total = time.as_millis().div_ceil(1000) as u64;
    let (minutes, seconds) = (total / 60 % 60, total % 60);
    match (total / DAY, total / HOUR % 24) {
        (0, 0) => format!("{minutes}:{seconds:02}"),
        (0, hours) => format!("{hours}:{minutes:02}:{seconds:02}"),
        (days, hours) => format!("{days}d {hours:02}:{minutes:02}:{seconds:02}"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn unlocks_agree_with_the_date_command() {
        let unlock = |year, day| unlock(Date { year, day }).as_secs();
        assert_eq!(unlock(2015, 1), 1_448_946_000);
        assert_eq!(unlock(2024, 25), 1_735_102_800);
        assert_eq!(unlock(2100, 2), 4_131_406_800);
    }

    #[test]
    fn a_season_is_current_from_november() {
        let first = unlock(Date { year: 2026, day: 1 });
        let days_before = |days| season_at(first - Duration::from_secs(days * DAY));
        assert_eq!([31, 30, 0].map(days_before), [2025, 2026, 2026]);
    }

    #[test]
    fn todays_puzzle_is_the_last_days_or_one_that_is_worth_waiting_for() {
        let first = unlock(Date { year: 2026, day: 1 }).as_secs();
        let days =
            |now| [false, true].map(|wait| Some(today_at(Duration::from_secs(now), wait)?.day));
        assert_eq!(days(first - 13 * HOUR), [None, None]);
        assert_eq!(days(first - 1), [None, Some(1)]);
        assert_eq!(days(first + 10), [Some(1), Some(1)]);
        assert_eq!(days(first + DAY - 1), [Some(1), Some(2)]);
        assert_eq!(days(first + 12 * DAY - 1), [Some(12), Some(12)]);
        assert_eq!(days(first + 12 * DAY), [None, None]);
    }

    #[test]
    fn a_longer_wait_has_more_fields() {
        let waits = [1, 61_000, 3_600_000, 90_061_000].map(Duration::from_millis).map(format_wait);
        assert_eq!(waits, ["0:01", "1:01", "1:00:00", "1d 01:01:01"]);
    }
}

//! Which puzzle.

use std::fmt::{self, Display};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Date {
    pub year: u16,
    pub day: u8,
}

/// The number of days in a season. After 2025 it is an expectation, so it rules out no day.
pub fn last_day(year: u16) -> u8 {
    if year < 2025 { 25 } else { 12 }
}

impl Date {
    /// Such a day has no second puzzle.
    pub fn is_last(self) -> bool {
        self.day == last_day(self.year)
    }

    pub fn may_exist(self) -> bool {
        self.year > 2025 || self.day <= last_day(self.year)
    }
}

impl Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} day {}", self.year, self.day)
    }
}

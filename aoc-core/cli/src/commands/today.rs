//! Which day a command for the site is about, whether or not it has a solver.

use super::context::{Context, Exit, Failure};
use super::flags;
use crate::date::{Date, last_day};
use crate::selection::Selection;
use crate::site::calendar;

#[derive(clap::Args)]
pub(super) struct OneDay {
    /// [YEAR] DAY, such as `2025 3` or `3` [default: today's puzzle]
    #[arg(value_name = "WHICH", value_parser = flags::number)]
    numbers: Vec<u32>,
}

impl OneDay {
    pub fn has_year(&self) -> bool {
        self.numbers.len() > 1
    }

    /// `command` is for the usage.
    pub fn selection(&self, command: &str, may_wait: bool) -> Exit<Selection> {
        let usage = format!("{command} [YEAR] DAY");
        match or_today(flags::selection(&self.numbers)?, may_wait, &usage)? {
            (day @ Selection { part: None, .. }, _) => Ok(day),
            _ => Err(which_day(&usage)),
        }
    }
}

/// `given` if it names a day, and today's puzzle if it names nothing; and that day's number.
pub(super) fn or_today(given: Selection, may_wait: bool, usage: &str) -> Exit<(Selection, u8)> {
    match (given.year, given.day, calendar::today(may_wait)) {
        (_, Some(day), _) => Ok((given, day)),
        (None, None, Some(Date { year, day })) => {
            Ok((Selection { year: Some(year), day: Some(day), part: None }, day))
        }
        (None, None, None) => Err(Failure::usage(format_args!(
            "no puzzle is new today, so say which day. Usage: aoc {usage}"
        ))),
        _ => Err(which_day(usage)),
    }
}

fn which_day(usage: &str) -> Failure {
    Failure::usage(format_args!("which day? Usage: aoc {usage}"))
}

/// The year of a command that fetches: the one that is `given`, or the project's, or the latest season.
pub(super) fn year_to_fetch(context: &Context, given: Option<u16>) -> u16 {
    given.or(context.year()).unwrap_or_else(calendar::season)
}

/// The one day that a command which fetches means.
pub(super) fn date_to_fetch(context: &Context, which: Selection) -> Exit<Date> {
    let meant = Selection { year: Some(year_to_fetch(context, which.year)), ..which };
    let date = meant.date().ok_or_else(|| Failure::usage("which day? Give [YEAR] DAY"))?;
    if !date.may_exist() {
        let last = last_day(date.year);
        return Err(Failure::usage(format_args!("there is no {date}: that year has {last} days")));
    }
    Ok(date)
}

pub(super) fn year(text: &str) -> Result<u16, &'static str> {
    let year = text.parse().ok().filter(|year| (2015..=2999).contains(year));
    year.ok_or("a year has four digits, from 2015 on")
}

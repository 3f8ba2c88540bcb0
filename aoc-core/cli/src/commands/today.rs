//! Which day an errand is about, whether or not it has a solver.

use crate::commands::context::{Context, Exit, Failure};
use crate::commands::flags;
use crate::commands::which::Selection;
use crate::date::{Date, last_day};
use crate::site::calendar;

#[derive(clap::Args)]
pub(super) struct OneDay {
    /// [YEAR] DAY, such as `2025 3` or `3` [default: today's puzzle]
    #[arg(value_name = "WHICH", value_parser = flags::number)]
    numbers: Vec<u32>,
}

impl OneDay {
    /// `command` is for the usage.
    pub fn selection(&self, command: &str, may_wait: bool) -> Exit<Selection> {
        let usage = format!("{command} [YEAR] DAY");
        match or_today(Selection::read(&self.numbers)?, may_wait, &usage)? {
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

impl Selection {
    /// The year of a command that needs no solver: the project's, or the newest that has the day, or the season's.
    pub fn year_for_site(self, context: &Context) -> u16 {
        let solved = || self.date(context.registry).ok().filter(|_| !context.is_visiting);
        let year = self.year.or(context.project.settings.year);
        year.or_else(|| Some(solved()?.year)).unwrap_or_else(calendar::season)
    }

    /// The one day that is meant, solved or not.
    pub fn date_for_site(self, context: &Context) -> Exit<Date> {
        let date =
            Self { year: Some(self.year_for_site(context)), ..self }.date(context.registry)?;
        let last = last_day(date.year);
        match date.may_exist() {
            true => Ok(date),
            false => {
                Err(Failure::usage(format_args!("there is no {date}: that year has {last} days")))
            }
        }
    }
}

pub(super) fn year(text: &str) -> Result<u16, &'static str> {
    let year = text.parse().ok().filter(|year| (2015..=2999).contains(year));
    year.ok_or("a year has four digits, from 2015 on")
}

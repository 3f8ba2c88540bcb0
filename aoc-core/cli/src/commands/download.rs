//! `aoc download`.

use super::account;
use super::context::{Context, Exit};
use super::today::{date_to_fetch, or_today, year_to_fetch};
use crate::Result;
use crate::date::{Date, last_day};
use crate::files::{Project, shown};
use crate::output::countdown;
use crate::output::terminal;
use crate::project::editing::inputs::{Download, download, has_input};
use crate::site::{Client, calendar};

/// Download your input for a day, or for every unlocked day of a year
///
/// An input that is there already is never fetched again.
#[derive(clap::Args)]
pub(crate) struct Args {
    /// YEAR, or [YEAR] DAY. Without a year, it is the one in aoc.toml [default: today's puzzle]
    #[arg(value_name = "WHICH", value_parser = super::flags::number)]
    numbers: Vec<u32>,
    /// Count down to the unlock of the day, or of the year's next day
    #[arg(long)]
    wait: bool,
}

pub(super) fn run(context: &Context, args: &Args) -> Exit {
    let (project, mut selection) = (&context.project, super::flags::selection(&args.numbers)?);
    if selection.year.is_none() {
        (selection, _) =
            or_today(selection, args.wait, "download YEAR, or aoc download [YEAR] DAY")?;
    }
    let dates = match selection.day {
        Some(_) => vec![date_to_fetch(context, selection)?],
        None => season(year_to_fetch(context, selection.year), args.wait),
    };
    let (kept, wanted): (Vec<Date>, _) = dates.iter().partition(|&&date| has_input(project, date));
    match kept[..] {
        [] => {}
        [date] => {
            let name = project.personal(date).map(|input| input.name).unwrap_or_default();
            terminal::note(format_args!("{name} is there already"));
        }
        _ => terminal::note(format_args!("{} inputs are there already", kept.len())),
    }
    if wanted.is_empty() {
        return Ok(());
    }
    let client = account::logged_in()?;
    for (index, &date) in wanted.iter().enumerate() {
        terminal::progress(format_args!("downloading {date} ({} of {})", index + 1, wanted.len()));
        fetch(project, &client, date, args.wait)?;
    }
    Ok(())
}

/// The unlocked days, and the next one if it is to be waited for or there is no other.
fn season(year: u16, may_wait: bool) -> Vec<Date> {
    let mut dates = Vec::from_iter((1..=last_day(year)).map(|day| Date { year, day }));
    let unlocked = dates.partition_point(|&date| !calendar::is_locked(date));
    dates.truncate((unlocked + usize::from(may_wait)).max(1));
    dates
}

pub(super) fn fetch(project: &Project, client: &Client, date: Date, may_wait: bool) -> Result<()> {
    if may_wait {
        countdown::until(calendar::unlock(date), format_args!("{date} unlocks"));
    }
    let path = shown(&project.personal_path(date));
    let Some(Download { lines, aside }) = download(project, date, || client.input(date))? else {
        terminal::note(format_args!("{path} is there already"));
        return Ok(());
    };
    if let Some(aside) = aside {
        terminal::note(format_args!("what was there is no input, and is now {}", shown(&aside)));
    }
    let lines = terminal::count(lines, "line");
    terminal::result(terminal::printable(&format!("saved {path} ({lines})")))
}

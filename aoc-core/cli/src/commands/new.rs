//! `aoc new`.

use super::context::{Context, Exit};
use super::program;
use super::today::{OneDay, date_to_fetch};
use super::{account, download};
use crate::date::Date;
use crate::files::shown;
use crate::output::terminal;
use crate::project::editing::day;
use crate::project::editing::inputs::has_input;
use crate::project::editing::settings::{YearSetting, move_year};
use crate::project::editing::solved::{self, Solved};
use crate::site::calendar;
use crate::site::login::Token;
use crate::suggest::suggest;
use crate::{Error, Result};

/// Start a day: its file, its `mod` lines and, if you are logged in, its input
///
/// The file is src/yYEAR/dayDD.rs, with a `parse!` pattern that fits the input. Nothing is overwritten. YEAR
/// defaults to the one in aoc.toml, or else the latest season. If you give a later year, aoc.toml moves on to it.
#[derive(clap::Args)]
#[command(override_usage = "aoc new [OPTIONS] [[YEAR] DAY]")]
pub(crate) struct Args {
    #[command(flatten)]
    day: OneDay,
    /// Count down to the unlock, so that the input can be downloaded first
    #[arg(long)]
    wait: bool,
}

pub(super) fn run(context: &Context, args: &Args) -> Exit {
    let project = &context.project;
    let date = date_to_fetch(context, args.day.selection("new", args.wait)?)?;
    program::require_project(context)?;

    // The file is made even if the download fails.
    let downloaded =
        if has_input(project, date) { Ok(()) } else { fetch(context, date, args.wait) };
    let path = day::path_of(project, date);
    let built = context.registry.parts_of(date).next().filter(|_| context.has_source());
    let built =
        built.map(|part| Solved { path: part.origin.file.into(), line: part.origin.line as usize });
    if let Some(Solved { path: other, line }) =
        solved::find(project, date, &path).or(built.filter(|solved| !path.ends_with(&solved.path)))
    {
        downloaded.unwrap_or_else(terminal::error);
        let place = shown(&other);
        return Err(Error::new(format_args!(
            "{date} is at {place}:{line} already, so no second file was made"
        ))
        .into());
    }
    let reading =
        project.personal(date).and_then(|input| input.text.ok()).map(|text| suggest(&text));
    let created = day::create(project, date, reading.as_ref())?;
    if created.is_new {
        terminal::result(terminal::printable(&format!("made {}", shown(&path))))?;
    } else {
        terminal::note(format_args!("{} is there already, and is unchanged", shown(&path)));
        if created.added_mod_line {
            terminal::note("added the `mod` line that it lacked");
        }
    }
    match move_year(project, date.year)? {
        YearSetting::Unchanged => {}
        YearSetting::Moved { from } => terminal::note(format_args!(
            "the year in aoc.toml is now {}, where it was {from}",
            date.year
        )),
        YearSetting::Kept { year, because } => terminal::note(format_args!(
            "the year in aoc.toml stays {year}, as {because}. For this day, say `{} {}`",
            date.year, date.day
        )),
    }
    Ok(downloaded?)
}

fn fetch(context: &Context, date: Date, may_wait: bool) -> Result<()> {
    let later = format!("aoc download {} {}", date.year, date.day);
    match Token::find()? {
        None => terminal::note(format_args!(
            "to get the input: `aoc login`, then `{later}`; or save it as {}. `aoc inspect {} {}` then suggests a pattern",
            shown(&context.project.personal_path(date)),
            date.year,
            date.day
        )),
        Some(_) if calendar::is_locked(date) && !may_wait => {
            terminal::note(format_args!(
                "{date} is still locked. To get the input: `{later} --wait`"
            ));
        }
        token => download::fetch(&context.project, &account::client(token)?, date, may_wait)?,
    }
    Ok(())
}

//! `aoc inspect`.

mod census;
mod records;

use unicode_width::UnicodeWidthChar;

use super::context::{Context, Exit};
use super::errands::print_suggestion;
use super::flags::{self, FileFlags};
use super::which::Selection;
use crate::Result;
use crate::date::Date;
use crate::error::{Source, escape};
use crate::files::{InputFile, Kind};
use crate::output::terminal::{self, BOLD, DIM, count, printable};
use crate::registry::Callable;
use crate::runner::guard::guarded;

/// Show the first lines of an input, and the first records that the day's #[input] reads from them
///
/// For a day with no #[input] yet, suggests a parse! pattern that reads all of the input.
#[derive(clap::Args)]
#[command(
    override_usage = "aoc inspect [OPTIONS] [YEAR] DAY\n       aoc inspect [OPTIONS] --input <FILE>"
)]
pub(super) struct Args {
    /// [YEAR] DAY; the day need not be registered
    #[arg(value_name = "WHICH", value_parser = flags::number, num_args = 1..=2, required_unless_present = "input")]
    which: Vec<u32>,
    #[command(flatten)]
    file: FileFlags,
    /// How many lines and records to show
    #[arg(long, value_name = "N", default_value = "6")]
    lines: usize,
    /// Print only a parse! pattern that fits the input
    #[arg(long)]
    suggest: bool,
}

pub(super) fn run(context: &Context, args: &Args) -> Exit {
    let date = date(context, args)?;
    let mut file = args.file.file(&context.project, date)?;
    if args.file.wants_any_example() && file.text.is_err() {
        file = date.and_then(|date| first_example(context, date)).unwrap_or(file);
    }
    let source = Source::open(&file.name, file.text?);
    if args.suggest {
        return Ok(print_suggestion(&source.text, true)?);
    }

    let stock = if file.kind == Kind::Stock { " (stock)" } else { "" };
    heading(&format!("{}{stock}", file.name), &census::describe(&source.text))?;
    print_rows(source.text.lines().map(escape), source.text.lines().count(), args.lines)?;
    terminal::result("")?;
    let parts = date.into_iter().flat_map(|date| context.registry.parts_of(date));
    match parts
        .filter(|part| part.variant.is_none())
        .map(|part| &part.callable)
        .find(|callable| callable.has_input())
    {
        Some(callable) => Ok(print_parsed(callable, &source.text, args.lines)?),
        None => Ok(print_suggestion(&source.text, false)?),
    }
}

/// A day that is registered in no year is taken to be of the project's year.
fn date(context: &Context, args: &Args) -> Exit<Option<Date>> {
    if args.which.is_empty() {
        return Ok(None);
    }
    let selection = Selection::read(&args.which)?;
    let of_this_year =
        || Selection { year: context.project.settings.year, ..selection }.date(context.registry);
    selection.date(context.registry).or_else(|_| of_this_year()).map(Some)
}

/// The input of the day's first `#[example]`, which may be a text or a named file.
fn first_example(context: &Context, date: Date) -> Option<InputFile> {
    let part = context.registry.parts_of(date).find(|part| !part.examples.is_empty())?;
    Some(context.planner().example(part, 0).input)
}

fn print_parsed(callable: &'static Callable, text: &str, limit: usize) -> Result<()> {
    let (type_name, debug) =
        guarded(|| callable.parse(text).map(|parsed| (parsed.type_name(), parsed.debug())))??;
    let type_name = records::short_type(type_name);
    let Some(debug) = debug else {
        heading("parsed", &type_name)?;
        terminal::note(
            "the input was read. To see the records, put #[derive(Debug)] on your types",
        );
        return Ok(());
    };
    let groups = records::groups(&debug);
    if groups.len() > 1 {
        heading("parsed", &type_name)?;
    }
    for records::Group { field, records } in groups {
        let amount = count(records.len(), "record");
        match field {
            Some(field) => heading(&format!(".{field}"), &amount)?,
            None => heading("parsed", &format!("{amount} in a {type_name}"))?,
        }
        print_rows(records.iter().map(|record| (*record).to_owned()), records.len(), limit)?;
    }
    Ok(())
}

pub(super) fn heading(title: &str, detail: &str) -> Result<()> {
    terminal::result(format_args!("{BOLD}{}{BOLD:#}: {}", printable(title), printable(detail)))
}

/// The first `limit` of `total` rows, numbered and cut to the terminal's width.
fn print_rows(rows: impl Iterator<Item = String>, total: usize, limit: usize) -> Result<()> {
    let digits = limit.min(total).to_string().len() + 2;
    let room = terminal::width().saturating_sub(digits + 3).max(10);
    for (number, row) in (1..).zip(rows).take(limit) {
        terminal::result(format_args!(
            "{DIM}{number:>digits$} |{DIM:#} {}",
            cut(&printable(&row).replace('\n', " "), room)
        ))?;
    }
    match total.saturating_sub(limit) {
        0 => Ok(()),
        more => terminal::result(format_args!("{DIM}{:digits$} | ... and {more} more{DIM:#}", "")),
    }
}

fn cut(row: &str, room: usize) -> String {
    let end_of = |columns: usize| {
        let mut used = 0;
        row.find(|character: char| {
            used += character.width().unwrap_or(0);
            used > columns
        })
    };
    match end_of(room).and(end_of(room - 3)) {
        Some(end) => format!("{}...", &row[..end]),
        None => row.to_owned(),
    }
}

//! `aoc inspect`.

use super::context::{Context, Exit};
use super::flags::{self, FileFlags};
use crate::date::Date;
use crate::error::Source;
use crate::files::{InputFile, Kind};
use crate::output::inspect::{print_parsed, print_suggestion, print_text};
use crate::runner::panics::run_here;
use crate::selection::Selection;
use crate::suggest::suggest;

/// Show how an input is parsed, or suggest a parse! pattern for it
///
/// Shows the first lines of the input, and the first records that the day's #[input] function makes of them.
/// If the day has no #[input] yet, suggests a pattern that reads all of the input.
#[derive(clap::Args)]
#[command(
    override_usage = "aoc inspect [OPTIONS] [YEAR] DAY\n       aoc inspect [OPTIONS] --input <FILE>"
)]
pub(super) struct Args {
    /// [YEAR] DAY; the day needs no solver yet
    #[arg(value_name = "WHICH", value_parser = flags::number, num_args = 1..=2, required_unless_present = "input")]
    pub which: Vec<u32>,
    #[command(flatten)]
    file: FileFlags,
    /// How many lines and records to show
    #[arg(long, value_name = "N", default_value = "6")]
    lines: usize,
    /// Print only a parse! pattern that fits the input
    #[arg(long)]
    suggest: bool,
}

#[cfg(feature = "full")]
impl Args {
    /// Whether it asks only for a pattern, and for a text that can be found without asking which days are solved.
    pub fn needs_no_solver(&self, context: &Context) -> bool {
        let given = Selection::read(&self.which).unwrap_or_default();
        let date = Selection { year: given.year.or(context.year()), ..given }.date();
        let has_input = date.is_some_and(|date| context.project.personal(date).is_some());
        self.suggest && !self.file.wants_any_example() && (self.which.is_empty() || has_input)
    }
}

pub(super) fn run(context: &Context, args: &Args) -> Exit {
    let date = date(context, args)?;
    let mut file = args.file.file(&context.project, date)?;
    if args.file.wants_any_example() && file.text.is_err() {
        file = date.and_then(|date| first_example(context, date)).unwrap_or(file);
    }
    let source = Source::open(&file.name, file.text?);
    let text = &source.text;
    if args.suggest {
        return Ok(print_suggestion(&suggest(text), true)?);
    }

    let stock = if file.kind == Kind::Stock { " (stock)" } else { "" };
    print_text(&format!("{}{stock}", file.name), text, args.lines)?;
    let mut parts = date.into_iter().flat_map(|date| context.registry.parts_of(date));
    let Some(part) = parts.find(|part| part.variant.is_none() && part.callable.has_input()) else {
        context.warn_of_unlisted_days();
        return Ok(print_suggestion(&suggest(text), false)?);
    };
    let parse = || part.callable.parse(text).map(|parsed| (parsed.type_name(), parsed.debug()));
    let (type_name, debug) = run_here(parse)??;
    Ok(print_parsed(type_name, debug, args.lines)?)
}

/// An input needs no solver to be looked at, so the project's year has the day as soon as it has its input.
fn date(context: &Context, args: &Args) -> Exit<Option<Date>> {
    if args.which.is_empty() {
        return Ok(None);
    }
    let selection = flags::selection(&args.which)?;
    let mut days = context.solved_days();
    let usual = Selection { year: context.year(), ..selection }.date();
    days.extend(usual.filter(|&date| context.project.personal(date).is_some()));
    context.say_which_day(selection, &days).map(Some)
}

/// The input of the day's first `#[example]`, which may be a text or a named file.
fn first_example(context: &Context, date: Date) -> Option<InputFile> {
    let part = context.registry.parts_of(date).find(|part| !part.examples.is_empty())?;
    Some(context.planner().example(part, 0).input)
}

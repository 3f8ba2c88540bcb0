//! `aoc diagnose`.

use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use serde::Serialize;

use super::context::{Context, Exit, Failure};
use super::flags::{self, name_and_value, standard_input};
use super::generate::with_flags;
use super::program;
use crate::date::Date;
use crate::diagnose::lineup::{Lineup, Settings, ours};
use crate::diagnose::{Call, Case, Clock, Diagnosis, Note, OnInput, Progress, Question, diagnose};
use crate::files::{InputFile, Kind, shown};
use crate::output::terminal::{self, BAD, GOOD, count, printable};
use crate::process::replace_with;
use crate::project::installed;
use crate::project::location::is_the_installed_aoc;
use crate::reduce::Habit;
use crate::registry::Values;
use crate::selection::Selection;
use crate::storage::save_case;
use crate::{Error, Result};

static IS_INTERRUPTED: AtomicBool = AtomicBool::new(false);

/// Find a small input on which your solver is wrong
///
/// Compares your solver with the one that comes with aoc, or else with your own variant of the part, and cuts your input
/// down for as long as it stays wrong in the same way. It never shows the right answer to your own input.
/// Ctrl-C gives the best case so far.
#[derive(clap::Args)]
#[command(override_usage = "aoc diagnose [OPTIONS] [YEAR] DAY [PART]")]
pub(crate) struct Args {
    /// [YEAR] DAY [PART], such as `2023 1 2`
    #[arg(value_name = "WHICH", value_parser = flags::number, required = true)]
    numbers: Vec<u32>,
    /// Test this program, in any language, and not the project's solver. It gets the input on stdin, or as a file where
    /// the command has {}. No shell is used
    #[arg(long, value_name = "COMMAND")]
    command: Option<String>,
    /// The line of the program's output whose last word is the answer: 1 is the first and -1 the last. Blank lines do not count
    #[arg(long, value_name = "N", default_value = "-1", value_parser = line, requires = "command", allow_negative_numbers = true)]
    line: isize,
    /// Use this file as your input; `-` is standard input
    #[arg(long, value_name = "FILE")]
    input: Option<PathBuf>,
    /// A `with(..)` value that your solver uses in place of the real puzzle's; may be repeated
    #[arg(long, value_name = "NAME=VALUE", value_parser = name_and_value)]
    with: Vec<(String, String)>,
    /// Search on even if the solver is right on your input
    #[arg(long)]
    further: bool,
    /// How long to search
    #[arg(long, value_name = "N", default_value = "60", value_parser = flags::seconds)]
    seconds: Duration,
    /// Print one JSON object for each part
    #[arg(long)]
    json: bool,
}

fn line(text: &str) -> Result<isize, &'static str> {
    text.parse().ok().filter(|&line| line != 0).ok_or("lines count from 1, or from -1 at the end")
}

pub(super) fn run(context: &Context, args: &Args) -> Exit {
    let selection = super::flags::selection(&args.numbers)?;
    if selection.day.is_none() {
        return Err(Failure::usage("which day? Usage: aoc diagnose [YEAR] DAY [PART]"));
    }
    prefer_installed(context);
    match &args.command {
        Some(command) => of_command(context, args, selection, command),
        None => of_project(context, args, selection),
    }
}

/// A project's program that has every command still lacks our solvers. It does the work only if there is no `aoc`.
fn prefer_installed(context: &Context) {
    if context.has_source()
        && !is_the_installed_aoc()
        && let Some(mut aoc) = installed::same_command(&context.project.root)
    {
        replace_with(&mut aoc);
    }
}

fn of_command(context: &Context, args: &Args, selection: Selection, command: &str) -> Exit {
    let call = Call::typed(command, args.line).map_err(Failure::Usage)?;
    let meant = Selection { year: selection.year.or(context.year()), ..selection };
    let date = meant.with_year_to_run(None, &context.solved_days()).date();
    let date = date.ok_or_else(|| Failure::usage("which year? Give YEAR DAY"))?;
    let has_one_part = ours(date, 1).is_some() && ours(date, 2).is_none();
    let part = selection.part.or(has_one_part.then_some(1)).ok_or_else(|| {
        Failure::usage(format_args!(
            "which part does the program answer? Give it after the day, as in `aoc diagnose {} {} 2`",
            date.year, date.day
        ))
    })?;
    let visit = Visit::start(context, args, date)?;
    let lineup =
        Lineup::for_command(call, date, part, &visit.settings()).map_err(Failure::Usage)?;
    visit.diagnose(lineup, part, None, args.seconds)
}

fn of_project(context: &Context, args: &Args, selection: Selection) -> Exit {
    let is_ours = !context.is_visiting() && !context.registry.seasons.is_empty();
    if is_ours && context.has_our_solvers() {
        return Err(Failure::usage(
            "this folder is in no project: go to yours, or name your program with --command \"python3 day1.py\"",
        ));
    }
    let program = program::of(context, selection)?;
    let all_solvers = program.solvers(&context.project)?;
    let solvers = program::chosen(context, &all_solvers, selection)?;
    let parts = Vec::from_iter(solvers.chunk_by(|a, b| a.part == b.part));
    let (visit, start) = (Visit::start(context, args, solvers[0].date())?, Instant::now());
    let mut exit = Ok(());
    for (done, &solvers) in
        parts.iter().enumerate().take_while(|_| !IS_INTERRUPTED.load(Ordering::Relaxed))
    {
        let (main, share) = (
            &solvers[0],
            args.seconds.saturating_sub(start.elapsed()) / (parts.len() - done) as u32,
        );
        let referee = ours(visit.date, main.part).filter(|_| !is_ours);
        let lineup = Lineup::for_project(&program, solvers, referee, &visit.settings())
            .map_err(Failure::Usage)?;
        // Both parts of a pair come from one attribute.
        let is_paired = all_solvers.iter().any(|other| {
            other.part != main.part
                && other.variant.is_none()
                && other.line == main.line
                && other.file == main.file
        });
        exit = exit.and(visit.diagnose(lineup, main.part, Some(is_paired), share));
    }
    exit
}

/// What the parts of the day share.
struct Visit<'a> {
    context: &'a Context,
    args: &'a Args,
    date: Date,
    input: Option<InputFile>,
    file: Option<PathBuf>,
    given: Values,
}

#[derive(Serialize)]
struct Line<'a> {
    year: u16,
    day: u8,
    part: u8,
    status: &'a str,
    #[serde(flatten)]
    case: Option<CaseFields<'a>>,
    tries: usize,
}

#[derive(Serialize)]
struct CaseFields<'a> {
    text: &'a str,
    expected: Option<&'a str>,
    answer: Option<&'a str>,
    error: Option<&'a str>,
    path: Option<&'a str>,
}

impl<'a> Visit<'a> {
    fn start(context: &'a Context, args: &'a Args, date: Date) -> Result<Self> {
        let (input, file) = match &args.input {
            Some(path) if path == Path::new("-") => (Some(standard_input()), None),
            Some(path) => (Some(InputFile::at(Kind::Other, path)), Some(path.clone())),
            None => (context.project.personal(date), Some(context.project.personal_path(date))),
        };
        if let Some(InputFile { text: Err(error), .. }) = &input {
            return Err(error.clone());
        }
        ctrlc::set_handler(|| IS_INTERRUPTED.store(true, Ordering::Relaxed)).map_err(Error::new)?;
        Ok(Self { context, args, date, input, file, given: args.with.iter().cloned().collect() })
    }

    fn settings(&self) -> Settings<'_> {
        Settings { given: &self.given, file: self.file.as_deref() }
    }

    /// `is_paired` is `None` for a solver that takes no attributes.
    fn diagnose(
        &self,
        lineup: Lineup,
        part: u8,
        is_paired: Option<bool>,
        allowed: Duration,
    ) -> Exit {
        let (Date { year, day }, name) = (self.date, format!("{} part {part}", self.date));
        let report = |Progress { tries, bytes }, left: Duration| {
            let best = bytes
                .map(|bytes| format!(", down to {}", count(bytes, "byte")))
                .unwrap_or_default();
            terminal::progress(format_args!(
                "{name}: try {tries}{best}, {} s left",
                left.as_secs()
            ));
        };
        let clock = Clock::start(allowed, &IS_INTERRUPTED, &report);
        let stock = self.context.project.stock(self.date).and_then(|stock| stock.text.ok());
        let question =
            Question { input: self.input.clone(), stock, goes_further: self.args.further };
        let values = lineup.values.clone();
        let diagnosis = diagnose(lineup, question, &clock).map_err(|error| {
            terminal::error(format_args!("{name}: {error}"));
            Failure::Reported
        })?;

        let status = match (&diagnosis.case, &diagnosis.on_input) {
            (Some(_), _) => "found",
            (None, OnInput::Wrong | OnInput::Fails(_)) => "differs",
            (None, OnInput::Right | OnInput::NoInput) => "agrees",
            (None, OnInput::Unknown) => {
                terminal::error(format_args!(
                    "{name}: there was no time to check your input, and no smaller one showed a wrong answer. \
                     --seconds N gives it longer"
                ));
                return Err(Failure::Reported);
            }
        };
        let case = diagnosis.case.as_ref();
        let saved =
            case.map(|case| save_case(&self.context.project, self.date, "diagnosed", &case.text));
        // The case is worth showing even if it cannot be saved.
        let path =
            saved.and_then(|saved| saved.map_err(terminal::warning).ok()).map(|path| shown(&path));
        if self.args.json {
            let case = case.map(|case| CaseFields {
                text: &case.text,
                expected: case.expected.as_deref(),
                answer: case.reply.answer(),
                error: case.reply.error(),
                path: path.as_deref(),
            });
            terminal::json(&Line { year, day, part, status, case, tries: diagnosis.tries })?;
        } else {
            terminal::result(format_args!("{name} {}", headline(&diagnosis, self.args.further)))?;
            if let Some(case) = case {
                let test = is_paired
                    .and_then(|is_paired| attribute(case, &values, is_paired.then_some(part)));
                print_case(case, &values, path.as_deref(), test)?;
            }
        }
        diagnosis.notes.iter().map(explain).for_each(terminal::note);
        if status == "agrees" { Ok(()) } else { Err(Failure::Reported) }
    }
}

fn headline(diagnosis: &Diagnosis, goes_further: bool) -> String {
    let (wrong, fails) = (format!("is {BAD}wrong{BAD:#}"), format!("{BAD}fails{BAD:#}"));
    let right = format!("is {GOOD}right{GOOD:#}");
    let Some(case) = &diagnosis.case else {
        let nothing = "No smaller case was found that keeps your answer a secret.";
        let tries = diagnosis.tries;
        return match &diagnosis.on_input {
            OnInput::Wrong => format!("{wrong} on your input. {nothing}"),
            OnInput::Fails(message) => {
                format!("{fails} on your input: {}\n{nothing}", printable(message))
            }
            OnInput::Right if goes_further => format!(
                "{right} on your input, and {tries} tries found no other on which it is wrong."
            ),
            OnInput::Right => {
                format!("{right} on your input. --further looks for another on which it is wrong.")
            }
            OnInput::NoInput | OnInput::Unknown => format!(
                "has no input of yours, and {tries} tries found none of ours on which it is wrong."
            ),
        };
    };
    let is_answer = case.reply.answer().is_some();
    let verb = if is_answer { &wrong } else { &fails };
    match diagnosis.on_input {
        OnInput::Wrong => format!("{wrong} on your input. It is also wrong on this one:"),
        OnInput::Fails(_) => {
            format!("{fails} on your input. It fails in the same way on this one:")
        }
        OnInput::Right => format!("{right} on your input, but it {verb} on this one:"),
        OnInput::Unknown => {
            format!("could not be checked on your input in time. It {verb} on this one:")
        }
        OnInput::NoInput => format!("{verb} on this input:"),
    }
}

fn print_case(
    case: &Case,
    values: &Values,
    path: Option<&str>,
    test: Option<String>,
) -> Result<()> {
    terminal::result(terminal::quoted_case(&case.text))?;
    let field = |name: &str, value: &str| {
        terminal::result(format_args!(
            "  {name:<6} {}",
            printable(value).replace('\n', "\n         ")
        ))
    };
    match (case.reply.answer(), case.expected.as_deref()) {
        (Some(answer), Some(right)) if !answer.contains('\n') && !right.contains('\n') => {
            field("yours:", &format!("{answer}    right: {right}"))?;
        }
        (answer, right) => {
            field("yours:", answer.or(case.reply.error()).unwrap_or_default())?;
            right.map_or(Ok(()), |right| field("right:", right))?;
        }
    }
    let values = (!values.is_empty()).then(|| with_flags(values));
    let rest = [
        ("using:", values.as_deref().map(str::trim_start)),
        ("saved:", path),
        ("test:", test.as_deref()),
    ];
    rest.into_iter().try_for_each(|(name, value)| value.map_or(Ok(()), |value| field(name, value)))
}

/// The `#[example]` that makes the case a test. `half` is its part, if the solver gives both.
fn attribute(case: &Case, values: &Values, half: Option<u8>) -> Option<String> {
    let literal = |text: &str| match text.parse::<i128>() {
        Ok(number) if number.to_string() == text => text.to_owned(),
        _ => format!("{text:?}"),
    };
    let answer =
        literal(case.expected.as_deref().filter(|_| case.text.len() <= terminal::LONGEST_CASE)?);
    let answer = match half {
        None => answer,
        Some(1) => format!("({answer}, _)"),
        Some(_) => format!("(_, {answer})"),
    };
    let with = Vec::from_iter(
        values.iter().map(|(name, value)| format!("{name} = {}", literal(&value.replace('_', "")))),
    );
    let with = if with.is_empty() { String::new() } else { format!(", with({})", with.join(", ")) };
    Some(format!("#[example(text = {:?}, answer = {answer}{with})]", case.text))
}

fn explain(note: &Note) -> String {
    let assumed = match note {
        Note::NoLineEnd => {
            return "it is right only if the last line has no line end, but the site's files have one".to_owned();
        }
        Note::NearlyAlwaysWrong => {
            return "it is wrong on nearly every input. Does it answer this part, with the real puzzle's numbers? \
                    If it counts on the size of your input, this case may show only that"
                .to_owned();
        }
        Note::NeedsLines(lines) => &format!("an input of {lines} lines or more"),
        Note::ReliesOn(Habit::Square) => "a square grid",
        Note::ReliesOn(Habit::Edges) => "what is on the grid's edge",
        Note::ReliesOn(Habit::Markers) => "where the start or the end is",
        Note::ReliesOn(Habit::NumberWidths) => "how many digits a number has",
        Note::ReliesOn(Habit::WordLengths) => "how long a word is",
        Note::ReliesOn(Habit::Counts) => "how many lines or items there are",
        Note::ReliesOn(Habit::Signs) => "the signs of the numbers",
        Note::ReliesOn(Habit::Order) => "the order of the numbers",
        Note::ReliesOn(Habit::Pairs) => "every pair having a line",
        Note::ReliesOn(Habit::Unique) => "nothing coming twice",
    };
    format!(
        "it seems to count on {assumed}. That is harmless on your input, so the search kept to it"
    )
}

//! `aoc diagnose`.

use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use super::context::{Context, Exit, Failure};
use super::flags::{self, name_and_value};
use super::program;
use crate::date::Date;
use crate::diagnose::{Clock, Input, Listener, Request, Typed, split};
use crate::output::diagnosis::{self, Printer};
use crate::output::terminal;
use crate::process::replace_with;
use crate::project::installed;
use crate::project::location::is_the_installed_aoc;
use crate::selection::Selection;
use crate::{Error, Result};

static IS_INTERRUPTED: AtomicBool = AtomicBool::new(false);

/// Find a small input on which your solver is wrong
///
/// After `--`, give the command that runs your program, in any language: `aoc diagnose 2023 1 -- python3 day1.py`.
/// Without one, the solver in your project is tested. It is compared with the one that comes with aoc, or else with your
/// own variant of the part. The right answer to your own input is never shown. Ctrl-C gives the best case so far.
#[derive(clap::Args)]
#[command(override_usage = "aoc diagnose [OPTIONS] [YEAR] DAY [PART] [-- COMMAND...]")]
pub(crate) struct Args {
    /// [YEAR] DAY [PART], such as `2023 1 2`
    #[arg(value_name = "WHICH", value_parser = number, required = true)]
    numbers: Vec<u32>,
    /// The command that runs your program. It is run in a copy of your folder. {} stands for the input's file
    #[arg(value_name = "COMMAND", last = true, group = "program")]
    words: Vec<String>,
    /// The same command as one word, in quotes
    #[arg(long, value_name = "COMMAND", group = "program")]
    command: Option<String>,
    /// The file that the program reads its input from, if that is not found or is missing
    #[arg(long, value_name = "PATH", requires = "program")]
    reads: Option<PathBuf>,
    /// The program's input, if that is one word or number which stands in its source or its command
    #[arg(long, value_name = "WORD", requires = "program", conflicts_with = "reads")]
    literal: Option<String>,
    /// The line of the program's output that has the answer: 1 is the first and -1 the last. Blank lines do not count
    #[arg(long, value_name = "N", value_parser = line, requires = "program", allow_negative_numbers = true)]
    line: Option<isize>,
    /// Use this file as your input; `-` is standard input
    #[arg(long, value_name = "FILE")]
    input: Option<PathBuf>,
    /// A `with(..)` value that your solver uses in place of the real puzzle's; may be repeated
    #[arg(long, value_name = "NAME=VALUE", value_parser = name_and_value)]
    with: Vec<(String, String)>,
    /// If the solver is right, search on among inputs that the site would not give
    #[arg(long)]
    further: bool,
    /// How long to search
    #[arg(long, value_name = "N", default_value = "60", value_parser = flags::seconds)]
    seconds: Duration,
    /// Print one JSON object for each part
    #[arg(long)]
    json: bool,
}

fn number(text: &str) -> Result<u32, String> {
    flags::number(text).map_err(|cause| format!("{cause}. Put `--` before your program's command"))
}

fn line(text: &str) -> Result<isize, &'static str> {
    text.parse().ok().filter(|&line| line != 0).ok_or("lines count from 1, or from -1 at the end")
}

pub(super) fn run(context: &Context, args: &Args) -> Exit {
    let selection = flags::selection(&args.numbers)?;
    if selection.day.is_none() {
        return Err(Failure::usage("which day? Usage: aoc diagnose [YEAR] DAY [PART]"));
    }
    prefer_installed(context);
    ctrlc::set_handler(|| IS_INTERRUPTED.store(true, Ordering::Relaxed)).map_err(Error::new)?;
    match args.typed().map_err(Failure::Usage)? {
        Some(typed) => of_program(context, args, selection, &typed),
        None => of_project(context, args, selection),
    }
}

impl Args {
    fn typed(&self) -> Result<Option<Typed>> {
        let words = match (&self.command, &self.words[..]) {
            (None, []) => return Ok(None),
            (Some(command), _) => split(command)?,
            (None, [quoted]) if !Path::new(quoted).exists() => split(quoted)?,
            (None, words) => words.to_vec(),
        };
        let may_be_redirected = self.command.is_none();
        Ok(Some(Typed {
            words,
            reads: self.reads.clone(),
            literal: self.literal.clone(),
            line: self.line,
            may_be_redirected,
        }))
    }

    /// Does the `work`, and prints what it tells.
    fn carry_out(
        &self,
        context: &Context,
        (date, part): (Date, Option<u8>),
        typed: Option<&Typed>,
        work: impl FnOnce(&Request, &Clock, Listener) -> Result<()>,
    ) -> Exit {
        let input = self.input.as_deref().map(|path| Input::named(path).map(|input| (path, input)));
        let request = Request {
            project: &context.project,
            date,
            part,
            input: input.transpose()?,
            values: self.with.iter().cloned().collect(),
            goes_further: self.further,
        };
        request.check(typed).map_err(Failure::Usage)?;

        let is_interrupted = || IS_INTERRUPTED.load(Ordering::Relaxed);
        let show = |progress, left| diagnosis::progress(date, progress, left);
        let clock = Clock::start(self.seconds, &is_interrupted, &show);
        let mut printer = Printer::new(date, typed, self.json);
        work(&request, &clock, &mut |event| printer.print(event))?;
        if printer.is_well && request.is_on_saved_case() {
            terminal::note(
                "that input was a saved case. To check your real one, leave out --input",
            );
        }
        Failure::unless(printer.is_well)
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

fn of_program(context: &Context, args: &Args, selection: Selection, typed: &Typed) -> Exit {
    // The program is not the project's, so the project's year need have no solver of the day.
    let mut days = context.solved_days();
    days.extend(Selection { year: context.year(), ..selection }.date());
    let date = context.say_which_day(selection, &days)?;
    args.carry_out(context, (date, selection.part), Some(typed), |request, clock, tell| {
        request.of_program(typed, clock, tell)
    })
}

fn of_project(context: &Context, args: &Args, selection: Selection) -> Exit {
    let are_ours = !context.is_visiting() && !context.registry.seasons.is_empty();
    if are_ours && context.has_our_solvers() {
        return Err(Failure::usage(
            "this folder is in no project: go to yours, or give your program's command, as in `-- python3 day1.py`",
        ));
    }
    let program = program::of(context, selection)?;
    let solvers = program.solvers(&context.project)?;
    let date = program::chosen(context, &solvers, selection)?[0].date();
    args.carry_out(context, (date, selection.part), None, |request, clock, tell| {
        request.of_project(&program, &solvers, are_ours, clock, tell)
    })
}

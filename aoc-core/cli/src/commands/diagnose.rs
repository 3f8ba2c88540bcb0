//! `aoc diagnose`.

use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use super::context::{Context, Exit, Failure};
use super::flags::{self, name_and_value};
use super::generate::with_flags;
use super::program;
use crate::date::Date;
use crate::diagnose::{
    Case, Clock, Diagnosis, Event, Input, Note, OnInput, Place, Progress, Report, Request, Typed,
    split,
};
use crate::files::shown;
use crate::json::{DiagnoseDetails, DiagnoseRow};
use crate::output::terminal::{self, BAD, GOOD, count, printable, shell_word};
use crate::process::replace_with;
use crate::project::installed;
use crate::project::location::is_the_installed_aoc;
use crate::reduce::Regularity;
use crate::registry::Values;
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
    #[arg(value_name = "WHICH", value_parser = flags::number, required = true)]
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
            (None, [quoted]) if !std::path::Path::new(quoted).exists() => split(quoted)?,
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

    fn request<'a>(
        &'a self,
        context: &'a Context,
        date: Date,
        part: Option<u8>,
    ) -> Exit<Request<'a>> {
        let input = self.input.as_deref().map(|path| Input::named(path).map(|input| (path, input)));
        let request = Request {
            project: &context.project,
            date,
            part,
            input: input.transpose()?,
            values: self.with.iter().cloned().collect(),
            goes_further: self.further,
        };
        request.check_values().map_err(Failure::Usage)?;
        Ok(request)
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
    let meant = Selection { year: selection.year.or(context.year()), ..selection };
    let date = meant.with_year_to_run(None, &context.solved_days()).date();
    let date = date.ok_or_else(|| Failure::usage("which year? Give YEAR DAY"))?;
    if typed.line.is_some()
        && selection.part.is_none()
        && crate::diagnose::our_solver(date, 2).is_some()
    {
        return Err(Failure::usage(format_args!(
            "which part is on that line? Give it after the day, as in `aoc diagnose {} {} 2`",
            date.year, date.day
        )));
    }
    let request = args.request(context, date, selection.part)?;
    let mut printer = Printer::new(args, date, Suspect::Program(typed));
    with_clock(args, date, |clock| {
        request.of_program(typed, clock, &mut |event| printer.print(event))
    })?;
    printer.exit
}

fn of_project(context: &Context, args: &Args, selection: Selection) -> Exit {
    let are_ours = !context.is_visiting() && !context.registry.seasons.is_empty();
    if are_ours && context.has_our_solvers() {
        return Err(Failure::usage(
            "this folder is in no project: go to yours, or give your program's command, as in `-- python3 day1.py`",
        ));
    }
    let program = program::of(context, selection)?;
    let all_solvers = program.solvers(&context.project)?;
    let solvers = program::chosen(context, &all_solvers, selection)?;
    let date = solvers[0].date();
    let request = args.request(context, date, selection.part)?;
    // Both parts of a pair come from one attribute.
    let mains =
        all_solvers.iter().filter(|solver| solver.date() == date && solver.variant.is_none());
    let attributes = Vec::from_iter(mains.map(|main| (&main.file, main.line)));
    let is_paired = matches!(&attributes[..], [first, second] if first == second);
    let mut printer = Printer::new(args, date, Suspect::Project { is_paired });
    with_clock(args, date, |clock| {
        request.of_project(&program, &solvers, are_ours, clock, &mut |event| printer.print(event))
    })?;
    printer.exit
}

fn with_clock<T>(args: &Args, date: Date, work: impl FnOnce(&Clock) -> T) -> T {
    let show = |Progress { part, tries, bytes }, left: Duration| {
        let part = part.map(|part| format!(" part {part}")).unwrap_or_default();
        let best =
            bytes.map(|bytes| format!(", down to {}", count(bytes, "byte"))).unwrap_or_default();
        terminal::progress(format_args!(
            "{date}{part}: try {tries}{best}, {} s left",
            left.as_secs()
        ));
    };
    work(&Clock::start(args.seconds, &|| IS_INTERRUPTED.load(Ordering::Relaxed), &show))
}

enum Suspect<'a> {
    Program(&'a Typed),
    Project { is_paired: bool },
}

struct Printer<'a> {
    args: &'a Args,
    date: Date,
    suspect: Suspect<'a>,
    last_reason: Option<String>,
    exit: Exit,
}

impl<'a> Printer<'a> {
    fn new(args: &'a Args, date: Date, suspect: Suspect<'a>) -> Self {
        Self { args, date, suspect, last_reason: None, exit: Ok(()) }
    }

    fn print(&mut self, event: Event) -> Result<()> {
        match (event, &self.suspect) {
            (Event::Judged(report), _) => self.report(&report),
            (Event::Understood { reads, places }, Suspect::Program(typed)) if !self.args.json => {
                terminal::result(printable(&introduction(typed, reads, &places)))
            }
            _ => Ok(()),
        }
    }

    fn report(&mut self, report: &Report) -> Result<()> {
        // The case is worth showing even if it cannot be saved.
        let saved =
            report.saved.as_ref().and_then(|saved| saved.as_ref().map_err(terminal::warning).ok());
        let path = saved.map(|path| shown(path));
        let name = format!("{} part {}", self.date, report.part);
        if !report.diagnosis.as_ref().is_ok_and(Diagnosis::agrees) {
            self.exit = Err(Failure::Reported);
        }
        if self.args.json {
            terminal::json(&row(self.date, report, path.as_deref()))?;
        }
        let diagnosis = match &report.diagnosis {
            Ok(diagnosis) => diagnosis,
            Err(reason) => {
                let reason = printable(&reason.to_string());
                let is_repeated =
                    self.last_reason.replace(reason.clone()).as_ref() == Some(&reason);
                let reason = if is_repeated { "the same holds here" } else { &reason };
                terminal::error(format_args!("{name} cannot be judged: {reason}"));
                return Ok(());
            }
        };
        if !self.args.json {
            terminal::result(format_args!("{name} {}", headline(diagnosis, report.tries)))?;
            if let Some(case) = &diagnosis.case {
                self.case(case, report, path.as_deref())?;
            }
        }
        diagnosis.notes.iter().map(explain).for_each(terminal::note);
        Ok(())
    }

    fn case(
        &self,
        case: &Case,
        Report { part, values, .. }: &Report,
        path: Option<&str>,
    ) -> Result<()> {
        let yours = case.reply.answer().or(case.reply.error()).unwrap_or_default();
        let mut fields = match case.expected.as_deref() {
            Some(right)
                if case.reply.answer().is_some() && ![yours, right].concat().contains('\n') =>
            {
                vec![("yours:", Some(format!("{yours}    right: {right}")))]
            }
            right => vec![("yours:", Some(yours.to_owned())), ("right:", right.map(str::to_owned))],
        };
        fields.push((
            "using:",
            (!values.is_empty()).then(|| with_flags(values).trim_start().to_owned()),
        ));
        fields.push(("saved:", path.map(str::to_owned)));
        fields.push(match self.suspect {
            Suspect::Program(typed) => {
                ("again:", path.map(|path| self.again(typed, *part, values, path)))
            }
            Suspect::Project { is_paired } => {
                ("test:", attribute(case, values, is_paired.then_some(*part)))
            }
        });
        terminal::result(terminal::quoted_case(&case.text))?;
        for (name, value) in fields {
            if let Some(value) = value {
                terminal::result(format_args!(
                    "  {name:<6} {}",
                    printable(&value).replace('\n', "\n         ")
                ))?;
            }
        }
        Ok(())
    }

    /// The command that tries the program on the saved case.
    fn again(&self, typed: &Typed, part: u8, values: &Values, path: &str) -> String {
        let Date { year, day } = self.date;
        let mut command = format!(
            "aoc diagnose {year} {day} {part} --input {}{}",
            shell_word(path),
            with_flags(values)
        );
        command.extend(
            typed.reads.iter().map(|path| format!(" --reads {}", shell_word(&shown(path)))),
        );
        command.extend(typed.literal.iter().map(|word| format!(" --literal {}", shell_word(word))));
        command.extend(typed.line.map(|line| format!(" --line {line}")));
        command += " --";
        command.extend(typed.words.iter().map(|word| format!(" {}", shell_word(word))));
        command
    }
}

fn row<'a>(Date { year, day }: Date, report: &'a Report, path: Option<&'a str>) -> DiagnoseRow<'a> {
    let (status, details) = match &report.diagnosis {
        Err(reason) => ("unjudged", Some(DiagnoseDetails::Unjudged { error: reason.to_string() })),
        Ok(Diagnosis { case: Some(Case { text, expected, reply }), went_further, .. }) => {
            let details = DiagnoseDetails::Case {
                text,
                expected: expected.as_deref(),
                answer: reply.answer(),
                error: reply.error(),
                path,
                beyond: *went_further,
            };
            ("found", Some(details))
        }
        Ok(diagnosis) if diagnosis.agrees() => ("agrees", None),
        Ok(_) => ("differs", None),
    };
    DiagnoseRow { year, day, part: report.part, status, details, tries: report.tries }
}

fn introduction(typed: &Typed, reads: Option<&str>, places: &[(u8, &Place)]) -> String {
    let is_script = |word: &&String| std::path::Path::new(word).is_file();
    let name = typed.words.iter().find(|word| is_script(word) && !word.starts_with('/'));
    let name =
        name.filter(|&name| Some(name.as_str()) != reads).map_or("Your program", |name| name);
    let mut text = format!("{name} reads {}.", reads.unwrap_or("the input that it is given"));
    text.extend(places.iter().map(|(part, place)| format!(" Part {part} is {place}.")));
    text + "\n"
}

fn headline(diagnosis: &Diagnosis, tries: usize) -> String {
    let wrong = format!("is {BAD}wrong{BAD:#}");
    let fails = format!("{BAD}fails{BAD:#}");
    let right = format!("is {GOOD}right{GOOD:#}");
    let inputs = match diagnosis.on_input {
        OnInput::NoInput => "our inputs (none of yours was found)",
        _ => "your input",
    };
    let Some(case) = &diagnosis.case else {
        let nothing = "No smaller case was found that keeps your answer a secret.";
        return match &diagnosis.on_input {
            OnInput::Wrong => format!("{wrong} on your input. {nothing}"),
            OnInput::Fails(message) => {
                format!("{fails} on your input: {}\n{nothing}", printable(message))
            }
            _ if diagnosis.went_further => {
                format!(
                    "{right} on {inputs}, and {tries} tries found no other on which it is wrong."
                )
            }
            _ => format!("{right} on {inputs}."),
        };
    };
    let verb = if case.reply.answer().is_some() { &wrong } else { &fails };
    match diagnosis.on_input {
        OnInput::NoInput if diagnosis.went_further => {
            format!("{verb} on this input, which the site would not give:")
        }
        _ if diagnosis.went_further => {
            format!("{right} on {inputs}. It {verb} on this one, which the site would not give:")
        }
        OnInput::Wrong => format!("{wrong} on your input. It is also wrong on this one:"),
        OnInput::Fails(_) => {
            format!("{fails} on your input. It fails in the same way on this one:")
        }
        OnInput::Unknown => {
            format!("could not be checked on your input in time. It {verb} on this one:")
        }
        OnInput::Right | OnInput::NoInput => format!("{verb} on this input:"),
    }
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
        Note::TripsOverLineEnd => {
            return "it is right on this case if the last line has no line end, but your file has one".to_owned();
        }
        Note::SavedDifferently => {
            return "that holds for your input as the site gives it, with one plain line end after every line. \
                    Your file was saved differently, and on that the program goes wrong: download it again"
                .to_owned();
        }
        Note::NearlyAlwaysWrong => {
            return "it is wrong on nearly every input. Does it answer this part, with the real puzzle's numbers? \
                    If it counts on the size of your input, this case may show only that"
                .to_owned();
        }
        Note::NeedsRealLayout => {
            return "this puzzle's input cannot be cut down, and ours are not laid out like real ones. It is wrong on those \
                    too, but perhaps only for that reason. --further shows one all the same"
                .to_owned();
        }
        Note::LongProgram => {
            return "this puzzle's input is a program, which cannot be cut down. The case is too long to follow by hand, \
                    but you can test against its answer"
                .to_owned();
        }
        Note::NeedsLines(lines) => &format!("an input of {lines} lines or more"),
        Note::ReliesOn(Regularity::Square) => "a square grid",
        Note::ReliesOn(Regularity::Edges) => "what is on the grid's edge",
        Note::ReliesOn(Regularity::Markers) => "where the start or the end is",
        Note::ReliesOn(Regularity::NumberWidths) => "how many digits a number has",
        Note::ReliesOn(Regularity::WordLengths) => "how long a word is",
        Note::ReliesOn(Regularity::Counts) => "how many lines or items there are",
        Note::ReliesOn(Regularity::Signs) => "the signs of the numbers",
        Note::ReliesOn(Regularity::Order) => "the order of the numbers",
        Note::ReliesOn(Regularity::Pairs) => "every pair having a line",
        Note::ReliesOn(Regularity::Parity) => "the length being odd or even",
        Note::ReliesOn(Regularity::Unique) => "nothing coming twice",
    };
    format!(
        "it seems to count on {assumed}. That is harmless on your input, so the search kept to it"
    )
}

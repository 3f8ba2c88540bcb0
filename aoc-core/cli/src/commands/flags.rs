//! Flags that several commands share.

use std::path::{Path, PathBuf};
use std::time::Duration;

use super::context::{Context, Exit, Failure};
use crate::date::Date;
use crate::files::{InputFile, Kind, Project};
use crate::plan::Job;
use crate::plan::{Day, check_names, check_settings, unchecked};
use crate::registry::{Part, Show, Values};
use crate::selection::Selection;

#[derive(clap::Args)]
pub(super) struct Which {
    /// [YEAR] [DAY [PART]], such as `2022`, `16` or `2022 16 2`. A day without a year is of the year in aoc.toml, or else of the newest year that has it
    #[arg(value_name = "WHICH", value_parser = number)]
    numbers: Vec<u32>,
}

impl Which {
    pub fn selection(&self) -> Exit<Selection> {
        selection(&self.numbers)
    }
}

pub(super) fn selection(numbers: &[u32]) -> Exit<Selection> {
    Selection::read(numbers).map_err(Failure::Usage)
}

/// Which input to use.
#[derive(clap::Args)]
pub(super) struct FileFlags {
    /// Use this file as the one day's input; `-` is standard input
    #[arg(long, value_name = "FILE")]
    input: Option<PathBuf>,
    /// Use the parts' examples, or only the file DD-NAME.txt
    #[arg(long, value_name = "NAME", conflicts_with = "input")]
    #[allow(clippy::option_option, reason = "clap's way to say that the value is optional")]
    example: Option<Option<String>>,
}

impl FileFlags {
    /// Whether `--example` was given with no name.
    pub fn wants_any_example(&self) -> bool {
        self.example == Some(None)
    }

    /// The text alone, for a day that may have no solver. Only `--input` does without a `date`.
    pub fn file(&self, project: &Project, date: Option<Date>) -> Exit<InputFile> {
        Ok(match (&self.input, date) {
            (Some(path), _) if path == Path::new("-") => standard_input(),
            (Some(path), _) => InputFile::at(Kind::Other, path),
            (None, None) => {
                return Err(Failure::usage("which day? Give [YEAR] DAY, or --input FILE"));
            }
            (None, Some(date)) => match &self.example {
                Some(name) => project.example(date, name.as_deref().unwrap_or("example")),
                None => project.preferred(date),
            },
        })
    }
}

pub(super) fn standard_input() -> InputFile {
    InputFile::from_reader(Kind::Other, "standard input".to_owned(), std::io::stdin())
}

/// Which input to use, and with which values.
#[derive(clap::Args)]
pub(super) struct InputFlags {
    #[command(flatten)]
    file: FileFlags,
    /// Override one of the attribute's `with(..)` values; may be repeated
    #[arg(long, value_name = "NAME=VALUE", value_parser = name_and_value)]
    with: Vec<(String, String)>,
}

impl InputFlags {
    /// The work of running `parts` on the inputs that the flags choose. There is at least one job.
    pub fn jobs(&self, context: &Context, parts: &[&'static Part]) -> Exit<Vec<Job>> {
        let values: Values = self.with.iter().cloned().collect();
        check_names(&values, parts).map_err(Failure::Usage)?;
        let mut jobs = self.jobs_as_recorded(context, parts)?;
        jobs.iter_mut()
            .flat_map(|job| &mut job.cases)
            .for_each(|case| case.override_values(&values));
        Ok(jobs)
    }

    /// The input for a picture, with the values that the day's parts take on it, such as an example's smaller size.
    pub fn for_show(&self, context: &Context, show: &Show) -> Exit<(InputFile, Values)> {
        let (date, given): (_, Values) = (show.origin.date, self.with.iter().cloned().collect());
        check_settings(&given, show.callable.settings.iter(), "this picture takes")
            .map_err(Failure::Usage)?;
        let parts =
            Vec::from_iter(context.registry.parts_of(date).filter(|part| part.variant.is_none()));
        if parts.is_empty() {
            return Ok((self.file.file(&context.project, Some(date))?, given));
        }
        let Job { input, cases } = self.jobs_as_recorded(context, &parts)?.swap_remove(0);
        Ok((input, cases.into_iter().flat_map(|case| case.values).chain(given).collect()))
    }

    fn jobs_as_recorded(&self, context: &Context, parts: &[&'static Part]) -> Exit<Vec<Job>> {
        let (planner, days) = (context.planner(), Day::group(parts));

        let mut jobs = match (&self.file.input, &self.file.example, &days[..]) {
            (Some(path), _, [day]) if path == Path::new("-") => {
                vec![unchecked(day, standard_input(), &Values::new())]
            }
            (Some(path), _, [day]) => vec![planner.file(day, path)?],
            (Some(_), ..) => {
                return Err(Failure::usage(
                    "--input is about one day: say which, as in `2022 16 --input FILE`",
                ));
            }
            (None, Some(name), _) => days
                .iter()
                .flat_map(|day| planner.examples_declared_or_not(day, name.as_deref()))
                .collect(),
            (None, None, _) => {
                days.iter().map(|day| planner.preferred(day)).collect::<Result<_, _>>()?
            }
        };
        let name = self.file.example.clone().flatten().unwrap_or_default();
        let is_year = name.parse::<u16>().is_ok_and(|number| number >= 2015);
        if self.file.example.is_some() && (days.len() > 1 || is_year) {
            // Across a season, a day without such an example is no failure. A year is seldom meant as an example's name.
            jobs.retain(|job| {
                job.input.text.is_ok() || job.cases.iter().any(|case| case.expected.is_some())
            });
        }
        if jobs.is_empty() {
            let advice = match name.parse::<u32>() {
                Ok(number) => format!(". If {number} is the puzzle, put it before --example"),
                Err(_) => String::new(),
            };
            return Err(Failure::usage(format_args!(
                "none of these days has such an example{advice}"
            )));
        }
        Ok(jobs)
    }
}

pub(super) fn name_and_value(text: &str) -> Result<(String, String), &'static str> {
    let (name, value) = text.split_once('=').ok_or("write it as NAME=VALUE, such as row=10")?;
    Ok((name.trim().to_owned(), value.to_owned()))
}

/// One of the numbers that choose a puzzle.
pub(super) fn number(text: &str) -> Result<u32, &'static str> {
    text.parse().map_err(|_| "a year, day or part is a plain number, as in `2025 3`")
}

pub(super) fn seconds(text: &str) -> Result<Duration, &'static str> {
    let duration = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    duration
        .filter(|duration| !duration.is_zero())
        .ok_or("give a number of seconds above zero, such as 0.5 or 10")
}

pub(super) fn scale(text: &str) -> Result<f64, &'static str> {
    text.parse()
        .ok()
        .filter(|&scale| scale > 0.0 && scale <= 1000.0)
        .ok_or("a scale is above 0 and at most 1000")
}

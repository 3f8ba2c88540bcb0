//! `aoc bench`.

use std::path::PathBuf;
use std::time::Duration;

use super::context::{Context, Exit, Failure};
use super::flags::Which;
use super::flags::{InputFlags, seconds};
use crate::files::{Kind, cannot};
use crate::output::bench::{Row, print_json, print_table, svg};
use crate::output::terminal;
use crate::plan::Job;
use crate::project::location::own_profile;
use crate::runner::saved_times::Saved;
use crate::runner::{Fault, Runner, Status};
use crate::{Error, Result};

/// Time solvers: the median of many runs, parsing included
///
/// Answers are verified first, where they are recorded. The spread is half the interquartile range.
/// Memory is how far one run raises the peak of its process.
#[derive(clap::Args)]
pub(super) struct Args {
    #[command(flatten)]
    pub which: Which,
    #[command(flatten)]
    input: InputFlags,
    /// Also time the variants of this name, beside the main solvers; may be repeated
    #[arg(long, value_name = "NAME")]
    variant: Vec<String>,
    /// Also time every variant
    #[arg(long, conflicts_with = "variant")]
    variants: bool,
    /// How long to measure each day. Warming up takes a fifth of that on top
    #[arg(long, value_name = "SECS", default_value = "0.2", value_parser = seconds)]
    time: Duration,
    /// Leave out a day if one of its parts takes longer than this
    #[arg(long, value_name = "SECS", value_parser = seconds)]
    timeout: Option<Duration>,
    /// Compare with the times in this saved --json output
    #[arg(long, value_name = "FILE")]
    against: Option<PathBuf>,
    /// Print one JSON object for each day
    #[arg(long)]
    json: bool,
    /// Print the table in Markdown, for a README
    #[arg(long, conflicts_with = "json")]
    markdown: bool,
    /// Also draw the times on a log scale
    #[arg(long, value_name = "FILE.svg", value_parser = svg_path)]
    chart: Option<PathBuf>,
}

/// A slip of the hand must not put a chart in place of an input or a saved run.
fn svg_path(text: &str) -> Result<PathBuf, &'static str> {
    text.to_lowercase()
        .ends_with(".svg")
        .then(|| text.into())
        .ok_or("the chart's name must end in .svg")
}

pub(super) fn run(context: &Context, args: &Args) -> Exit {
    let jobs = plan(context, args)?;
    let saved = args.against.as_deref().map(Saved::read).transpose()?.unwrap_or_default();
    let profile = own_profile();
    if profile != "release" {
        let remedy = match context.project.settings.benches_in_dev {
            true => "remove `bench-profile` from aoc.toml",
            false => "use `cargo run --release -- bench`",
        };
        terminal::warning(format_args!(
            "these times are of the `{profile}` profile. For those of release code, {remedy}"
        ));
    }

    let mut runner = Runner::new(args.timeout);
    let mut rows = Vec::new();
    for (done, job) in jobs.iter().enumerate() {
        terminal::progress(format_args!(
            "timing {} ({} of {})",
            job.cases[0].part.origin.date,
            done + 1,
            jobs.len()
        ));
        match measure(&mut runner, job, args.time, &saved) {
            Ok(row) => rows.push(row),
            Err(error) => terminal::error(error),
        }
    }

    if args.json {
        print_json(&rows, &profile)?;
    } else if !rows.is_empty() {
        print_table(&rows, args.markdown)?;
        let stock = rows.iter().filter(|row| row.input.kind == Kind::Stock).count();
        if stock > 0 {
            terminal::note(format_args!(
                "{stock} of the {} timed on stock inputs",
                terminal::count(rows.len(), "row")
            ));
        }
    }
    if args.against.is_some() && rows.iter().all(|row| row.against.is_none()) {
        terminal::warning("the saved run has no time to compare with these");
    }
    if let Some(path) = args.chart.as_ref().filter(|_| !rows.is_empty()) {
        std::fs::write(path, svg(&rows)).map_err(|error| cannot("write", path, error))?;
    }
    Failure::unless(rows.len() == jobs.len())
}

/// A job for each day's main solvers, and after it one for each variant asked for.
fn plan(context: &Context, args: &Args) -> Exit<Vec<Job>> {
    let selection = args.which.selection()?;
    args.variant.iter().try_for_each(|name| context.parts(selection, Some(name)).map(drop))?;
    let mut parts = context.all_parts(selection)?;
    parts.retain(|part| {
        part.variant
            .is_none_or(|name| args.variants || args.variant.iter().any(|asked| asked == name))
    });

    let mut jobs = Vec::new();
    for Job { input, mut cases } in args.input.jobs(context, &parts)? {
        cases.sort_by_key(|case| case.part.variant);
        let by_variant = cases.chunk_by(|a, b| a.part.variant == b.part.variant);
        jobs.extend(by_variant.map(|cases| Job { input: input.clone(), cases: cases.to_vec() }));
    }
    Ok(jobs)
}

fn measure<'a>(
    runner: &mut Runner,
    job: &'a Job,
    budget: Duration,
    saved: &Saved,
) -> Result<Row<'a>> {
    let blame = |part, fault: &Fault| Error::new(format_args!("{part}: {}", fault.message));
    for outcome in runner.run(job) {
        let part = outcome.case.part;
        outcome.fault().map_or(Ok(()), |fault| Err(blame(part, fault)))?;
        let (answer, expected) = (
            outcome.answer().unwrap_or_default(),
            outcome.case.expected.as_deref().unwrap_or_default(),
        );
        crate::ensure!(
            outcome.status() != Status::Wrong,
            "{part} is wrong, so it is not timed: it gives {answer}, not {expected}"
        );
    }
    let first = job.cases[0].part;
    let timings = runner.bench(job, budget).map_err(|fault| blame(first, &fault))?;
    let (date, variant) = (first.origin.date, first.variant);
    let numbers = || job.cases.iter().map(|case| case.part.part);
    let parts = [1, 2]
        .map(|number| numbers().position(|part| part == number).map(|place| timings.parts[place]));
    let is_whole_day = crate::registry::Registry::get()
        .parts_of(date)
        .all(|part| numbers().any(|number| number == part.part));
    let against = saved.time(date, variant, parts.map(|part| part.is_some()), is_whole_day);
    Ok(Row {
        date,
        variant,
        input: &job.input,
        parse: timings.parse,
        parts,
        total: timings.total,
        samples: timings.samples,
        peak_bytes: timings.peak_bytes,
        against,
    })
}

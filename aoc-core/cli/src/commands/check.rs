//! `aoc check`.

use std::path::{Path, PathBuf};
use std::time::Duration;

use super::context::{Context, Exit, Failure};
use super::flags::seconds;
use crate::Error;
use crate::files::shown;
use crate::output::report;
use crate::output::terminal;
use crate::plan::Day;
use crate::runner::Runner;
use crate::runner::panics::run_here;
use crate::selection::Selection;
use crate::testing::check_unusual_inputs;

/// Verify every recorded answer, of this project or of other folders of inputs
///
/// With no DIR, checks the answers and examples in the attributes, and the answers.toml of data/ and inputs/.
/// Answers for which there is no solver are counted and skipped.
#[derive(clap::Args)]
pub(super) struct Args {
    /// Folders of inputs, each with files such as 2022/04.txt and an answers.toml
    #[arg(value_name = "DIR")]
    sets: Vec<PathBuf>,
    /// Check the variants of this name, not the main solvers
    #[arg(long, value_name = "NAME")]
    variant: Option<String>,
    /// Stop a part that takes longer than this
    #[arg(long, value_name = "SECS", value_parser = seconds)]
    timeout: Option<Duration>,
    /// Print one JSON object for each answer
    #[arg(long)]
    json: bool,
    /// Check the inputs of `unusual_inputs!`, the slow ones too
    #[arg(long, conflicts_with_all = ["sets", "variant", "timeout", "json"])]
    unusual: bool,
}

pub(super) fn run(context: &Context, args: &Args) -> Exit {
    if args.unusual {
        return check_unusual(context);
    }
    let parts = context.parts(Selection::default(), args.variant.as_deref())?;
    let planner = context.planner();
    args.sets.iter().try_for_each(|folder| require_set(folder))?;

    let (mut jobs, mut sets) = (Vec::new(), args.sets.clone());
    // The answers in such a file would go unchecked.
    let unlisted = if sets.is_empty() { context.unlisted_days() } else { Vec::new() };
    unlisted.iter().for_each(terminal::error);
    if sets.is_empty() {
        for day in Day::group(&parts) {
            jobs.extend(planner.examples(&day, None));
            let mut job = planner.attributes(&day);
            job.cases.retain(|case| case.expected.is_some());
            jobs.extend((!job.cases.is_empty()).then_some(job));
        }
        sets = vec![context.project.data(), context.project.inputs.clone()];
    }
    let mut unsolved = 0;
    for folder in &sets {
        let (checkable, others) = planner.input_set(folder, &parts)?;
        jobs.extend(checkable);
        unsolved += others;
    }

    if jobs.is_empty() {
        let cause =
            if unsolved == 0 { "no answer is recorded" } else { "no recorded answer has a solver" };
        return Err(Error::new(format_args!("nothing was checked: {cause}")).into());
    }
    let is_well = report::run_and_print(&mut Runner::new(args.timeout), &jobs, args.json)?;
    if unsolved > 0 {
        terminal::note(format_args!(
            "left out {} with no solver here",
            terminal::count(unsolved, "answer")
        ));
    }
    Failure::unless(is_well && unlisted.is_empty())
}

fn check_unusual(context: &Context) -> Exit {
    let mut exit = Ok(());
    for inputs in &context.registry.unusual_inputs {
        let date = inputs.origin.date;
        match run_here(|| check_unusual_inputs(inputs, true)).flatten() {
            Ok(count) => terminal::raw(&format!("{date}: {count} as expected\n"))?,
            Err(error) => {
                terminal::error(format_args!("{date}: {error}"));
                exit = Err(Failure::Reported);
            }
        }
    }
    exit
}

fn require_set(folder: &Path) -> Exit {
    match (folder.is_dir(), folder.join("answers.toml").exists()) {
        (false, _) => Err(Failure::usage(format_args!(
            "{} is not a folder; `check` takes input sets, and `run` takes days",
            shown(folder)
        ))),
        (true, false) => Err(Error::new(format_args!(
            "{} has no answers.toml, so there is nothing to check",
            shown(folder)
        ))
        .into()),
        (true, true) => Ok(()),
    }
}

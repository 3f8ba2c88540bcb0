//! `aoc run`.

use std::time::Duration;

use super::context::{Context, Exit, Failure};
use super::flags::Which;
use super::flags::{InputFlags, seconds};
use crate::files::{Kind, shown};
use crate::output::report;
use crate::output::terminal;
use crate::plan::Job;
use crate::runner::Runner;

/// Solve puzzles, and show their answers and times (the default command)
///
/// Each day runs on your own input, inputs/YEAR/DD.txt, or else on its stock input, a made-up one in data/. An answer
/// is "right" or "wrong" if one is recorded for that input, and otherwise "unchecked".
#[derive(clap::Args)]
pub(super) struct Args {
    #[command(flatten)]
    pub which: Which,
    #[command(flatten)]
    input: InputFlags,
    /// Run the solvers marked `variant = "NAME"` in place of the main ones
    #[arg(long, value_name = "NAME")]
    variant: Option<String>,
    /// Stop a part that takes longer than this
    #[arg(long, value_name = "SECS", value_parser = seconds)]
    timeout: Option<Duration>,
    /// Run in this one process, for a debugger. In a project, `aoc` builds your code unoptimised and with symbols
    #[arg(long, conflicts_with = "timeout")]
    pub debug: bool,
    /// Print one JSON object for each part
    #[arg(long)]
    json: bool,
}

pub(super) fn run(context: &Context, args: &Args) -> Exit {
    // Looking through a season's source takes milliseconds, which the answers need not wait for.
    std::thread::scope(|scope| {
        scope.spawn(|| context.warn_of_unlisted_days());
        solve(context, args)
    })
}

fn solve(context: &Context, args: &Args) -> Exit {
    let mut runner = if args.debug { Runner::in_process() } else { Runner::new(args.timeout) };
    let parts = context.parts(args.which.selection()?, args.variant.as_deref())?;
    let jobs = args.input.jobs(context, &parts)?;
    let is_well = report::run_and_print(&mut runner, &jobs, args.json)?;
    if !args.json {
        explain_stock(context, &jobs);
    }
    Failure::unless(is_well)
}

fn explain_stock(context: &Context, jobs: &[Job]) {
    let stock_days = jobs.iter().filter(|job| job.input.kind == Kind::Stock);
    let paths: Vec<_> = stock_days
        .map(|job| context.project.personal_path(job.cases[0].part.origin.date))
        .collect();
    for path in paths.iter().filter(|path| path.metadata().is_ok_and(|file| file.len() < 8)) {
        terminal::warning(format_args!("{} is empty, so the stock input was used", shown(path)));
    }
    let place = match &paths[..] {
        [] => return,
        [path] => path.clone(),
        _ => context.project.inputs.join("YEAR").join("DD.txt"),
    };
    terminal::note(format_args!(
        "a stock input's answers are not yours. Save your own as {}, or `aoc download` it",
        shown(&place)
    ));
}

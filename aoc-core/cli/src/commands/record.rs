//! `aoc record`.

use super::context::{Context, Exit, Failure};
use super::flags::Which;
use super::{account, program};
use crate::files::shown;
use crate::output::terminal;
use crate::project::editing::answer::Recording;
use crate::site::Judge;
use crate::submit::{Recorder, Target};
use crate::{Error, Result};

/// Write answers down, so that `cargo test` verifies them from then on
///
/// Runs the parts, and writes `answer = ...` into each attribute. If the day has a made-up input in data/, the
/// attribute keeps the answer to that, and the answer to your own input goes into inputs/answers.toml.
#[derive(clap::Args)]
pub(crate) struct Args {
    #[command(flatten)]
    which: Which,
    /// Take the answers that the site has accepted, and run nothing
    #[arg(long)]
    from_site: bool,
    /// Replace a different answer, and record one though the site has called it wrong or an example fails
    #[arg(long)]
    force: bool,
}

pub(super) fn run(context: &Context, args: &Args) -> Exit {
    let project = &context.project;
    let given = args.which.selection()?;
    let program = &program::of(context, given)?;
    let solvers = program.solvers(project)?;
    let which = program::with_certain_year(context, &solvers, given, ("record", ""))?;
    let solvers = program::chosen(context, &solvers, which)?;
    let has_source = program::is_in_project(context);
    let recorder = Recorder { project, program, has_source, force: args.force };
    let mut is_well = true;
    if args.from_site {
        let client = account::logged_in()?;
        for day in recorder.targets(solvers).chunk_by(|a, b| a.solver.date() == b.solver.date()) {
            let date = day[0].solver.date();
            terminal::progress(format_args!("reading {date}"));
            let page = client.page(date).map_err(Error::from)?;
            for target in day {
                match recorder.accepted(target, &page).transpose() {
                    Some(recorded) => is_well &= report(target, recorded)?,
                    None => terminal::note(format_args!(
                        "{date} part {}: the site has accepted no answer",
                        target.solver.part
                    )),
                }
            }
        }
    } else {
        if let parts @ 3.. = solvers.iter().filter(|solver| solver.variant.is_none()).count() {
            terminal::note(format_args!("running {parts} parts"));
        }
        let has_examples = solvers.iter().any(|solver| !solver.examples.is_empty());
        let examples = match has_examples && !args.force {
            true => program.run_examples(project, which),
            false => Vec::new(),
        };
        let rows = program.run(project, which)?;
        for target in &recorder.targets(solvers) {
            // Where there is no answer, the program has said why.
            let recorded = recorder.computed(target, &rows, &examples).transpose();
            is_well &= recorded.map_or(Ok(false), |recorded| report(target, recorded))?;
        }
    }
    Failure::unless(is_well)
}

/// Tells whether the answer is recorded.
fn report(target: &Target, recorded: Result<Recording>) -> Result<bool> {
    match &recorded {
        Ok(recording) => print(recording)?,
        Err(error) => terminal::error(format_args!(
            "{} part {}: {error}",
            target.solver.date(),
            target.solver.part
        )),
    }
    Ok(recorded.is_ok())
}

pub(super) fn print(Recording { date, part, text, path, is_new }: &Recording) -> Result<()> {
    let done = if *is_new { "recorded" } else { "already" };
    let line = format!("{date} part {part}: {text} is {done} in {}", shown(path));
    terminal::result(terminal::printable(&line))
}

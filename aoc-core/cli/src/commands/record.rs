//! `aoc record`.

use super::{account, program as project};
use crate::commands::context::{Context, Exit, Failure};
use crate::commands::which::Which;
use crate::files::shown;
use crate::output::terminal;
use crate::project::editing::answer::Recording;
use crate::project::recording::{Recorder, Target};
use crate::site::Judge;
use crate::{Error, Result};

/// Write answers down, so that `cargo test` and `aoc check` verify them from then on
///
/// Runs the parts, and writes `answer = ...` into each attribute. Where an attribute's answer belongs to a stock
/// input, the answer for your own input goes into inputs/answers.toml.
#[derive(clap::Args)]
pub(crate) struct Args {
    #[command(flatten)]
    which: Which,
    /// Take the answers that the site has accepted, and run nothing
    #[arg(long)]
    from_site: bool,
    /// Replace a different answer, and record one that the site has called wrong
    #[arg(long)]
    force: bool,
}

pub(super) fn run(context: &Context, args: &Args) -> Exit {
    let selection = args.which.selection()?;
    let which = selection.numbers();
    let (project, program) = (&context.project, &project::program(context, selection.day)?);
    let recorder =
        Recorder { project, program, has_source: context.is_in_project(), force: args.force };
    let solvers = program.solvers(project, &which)?;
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
                        "{}: the site has accepted no answer",
                        target.solver
                    )),
                }
            }
        }
    } else {
        context.say_whose_solvers();
        if let parts @ 3.. = solvers.iter().filter(|solver| solver.variant.is_none()).count() {
            terminal::note(format_args!("running {parts} parts"));
        }
        let rows = program.run(project, &which)?;
        for target in &recorder.targets(solvers) {
            // Where there is no answer, the program has said why.
            let recorded = recorder.computed(target, &rows).transpose();
            is_well &= recorded.map_or(Ok(false), |recorded| report(target, recorded))?;
        }
    }
    if is_well { Ok(()) } else { Err(Failure::Reported) }
}

/// Tells whether the answer is recorded.
fn report(target: &Target, recorded: Result<Recording>) -> Result<bool> {
    match &recorded {
        Ok(recording) => print(recording)?,
        Err(error) => terminal::error(format_args!("{}: {error}", target.solver)),
    }
    Ok(recorded.is_ok())
}

pub(super) fn print(Recording { date, part, text, path, is_new }: &Recording) -> Result<()> {
    let done = if *is_new { "recorded" } else { "already" };
    let line = format!("{date} part {part}: {text} is {done} in {}", shown(path));
    terminal::result(terminal::printable(&line))
}

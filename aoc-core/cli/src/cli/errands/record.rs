//! `aoc record`.

use super::account;
use crate::cli::context::{Context, Exit, Failure};
use crate::cli::terminal;
use crate::cli::which::Which;
use crate::errands::editing::record::{Answer, has_changed_since_build};
use crate::errands::site::guesses::Guesses;
use crate::files::{Kind, shown};
use crate::plan::Day;
use crate::registry::Part;
use crate::runner::{Outcome, Runner};
use crate::{Result, bail, ensure};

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

/// A part, and the kind of input and the answer to record for it.
type Finding = (&'static Part, Result<(Kind, String)>);

pub(super) fn run(context: &Context, args: &Args) -> Exit {
    let days = Day::group(&args.which.selection()?.parts(context.registry, None)?);
    let mut exit = Ok(());
    let mut write_all = |findings: Vec<Finding>| {
        for (part, found) in findings {
            let recorded = found.and_then(|(input, text)| {
                let answer = Answer {
                    date: part.origin.date,
                    part: part.part,
                    text: &text,
                    input,
                    solver: Some(part),
                };
                write(context, answer, args.force)
            });
            if let Err(error) = recorded {
                terminal::error(format_args!("{part}: {error}"));
                exit = Err(Failure::Reported);
            }
        }
    };
    if args.from_site {
        let client = account::logged_in()?;
        for day in &days {
            terminal::progress(format_args!("reading {}", day.date));
            let page = client.page(day.date)?;
            let accepted = day.parts.iter().filter_map(|&part| {
                let answer = page.answer(part.part);
                if answer.is_none() {
                    terminal::note(format_args!("{part}: the site has accepted no answer"));
                }
                Some((part, Ok((Kind::Personal, answer?.to_owned()))))
            });
            write_all(accepted.collect());
        }
    } else {
        write_all(computed(context, &days, args.force)?);
    }
    exit
}

/// All are found before any is written, as writing makes the source newer than the build.
fn computed(context: &Context, days: &[Day], force: bool) -> Result<Vec<Finding>> {
    let (planner, mut runner, mut outcomes) = (context.planner(), Runner::new(None), Vec::new());
    for day in days {
        terminal::progress(format_args!("running {}", day.date));
        let job = planner.preferred(day)?;
        runner.run_each(&job, |outcome| outcomes.push((job.input.kind, outcome)));
    }
    let finding = |(input, outcome): (Kind, Outcome)| {
        (outcome.case.part, trusted(context, input, &outcome, force).map(|text| (input, text)))
    };
    Ok(outcomes.into_iter().map(finding).collect())
}

fn trusted(context: &Context, input: Kind, outcome: &Outcome, force: bool) -> Result<String> {
    let (project, part) = (&context.project, outcome.case.part);
    let answer = outcome.attempt.answer.clone().map_err(|fault| fault.message)?;
    ensure!(
        !context.has_source || !has_changed_since_build(project, &part.origin),
        "{} has changed since this program was built, so {answer} may be out of date. Build it and record again",
        part.origin.file
    );
    ensure!(!answer.trim().is_empty(), "the answer is empty");
    if input == Kind::Personal
        && !force
        && let Some(reason) =
            Guesses::read(&project.inputs, part.origin.date, part.part)?.disproof(&answer)
    {
        bail!("{answer} is not recorded without --force, as {reason}");
    }
    Ok(answer)
}

/// Records the answer and says where.
pub(super) fn write(context: &Context, mut answer: Answer, may_replace: bool) -> Result<()> {
    answer.solver = answer.solver.filter(|_| context.has_source);
    let recording = answer.record(&context.project, may_replace)?;
    let Answer { date, part, text, .. } = answer;
    let done = if recording.is_new { "recorded" } else { "already" };
    let line = format!("{date} part {part}: {text} is {done} in {}", shown(&recording.path));
    terminal::result(terminal::printable(&line))
}

//! `aoc watch`.

use std::time::Duration;

use super::context::{Context, Exit, Failure};
use super::flags;
use super::program;
use super::today::or_today;
use crate::files::Project;
use crate::output::terminal;
use crate::project::location::own_profile;
use crate::project::program::{Profile, Program};
use crate::selection::Selection;
use crate::watch::{Saves, Step, steps};

/// Between two checks of whether a run has ended.
const POLL: Duration = Duration::from_millis(3);

/// On each save: rebuild, then run a day's examples and its input
///
/// A part runs on its #[example]s. Until the day has one, DD-example.txt is tried for at most a second a part.
/// A save stops a run that is still going. Ctrl-C ends the watch.
#[derive(clap::Args)]
#[command(override_usage = "aoc watch [OPTIONS] [[YEAR] DAY [PART]]")]
pub(crate) struct Args {
    /// [YEAR] DAY [PART], such as `3` or `2025 3 2` [default: today's puzzle]
    #[arg(value_name = "WHICH", value_parser = flags::number)]
    numbers: Vec<u32>,
    /// Stop a part that takes longer than this
    #[arg(long, value_name = "SECS", value_parser = flags::seconds)]
    timeout: Option<Duration>,
}

struct Watch {
    selection: Selection,
    timeout: Option<Duration>,
    saves: Saves,
}

pub(super) fn run(context: &Context, args: &Args) -> Exit {
    let (selection, day) =
        or_today(super::flags::selection(&args.numbers)?, false, "watch [YEAR] DAY [PART]")?;
    let mut watch = Watch { selection, timeout: args.timeout, saves: Saves::new() };
    program::require_project(context)?;
    // A program that was started with `cargo run --release` has its dependencies built for that profile.
    let is_release = context.has_source() && own_profile() == "release";
    let profile = if is_release { Profile::Release } else { Profile::Dev };

    terminal::note("watching for saves; Ctrl-C ends it");
    let Project { root, inputs, .. } = &context.project;
    loop {
        // Read afresh, as aoc.toml may have been saved.
        let project = Project::open(root.clone(), Some(inputs.clone()), &[]);
        let latest = project.as_ref().unwrap_or(&context.project);
        watch.saves.follow(latest, day);
        terminal::progress("building");
        let built = program::build(context, latest, profile, watch.selection);
        terminal::clear_progress();
        if watch.saves.has_come() {
            continue;
        }
        let was_cut_short = built.and_then(|program| {
            program::require_current(context, &program)?;
            watch.round(context, &project?, &program)
        });
        match &was_cut_short {
            Ok(_) => {}
            Err(Failure::Error(error) | Failure::Usage(error)) => terminal::error(error),
            Err(_) => terminal::note("the build failed; waiting for the next save"),
        }
        if !matches!(was_cut_short, Ok(true)) {
            watch.saves.wait();
        }
        terminal::result("")?;
    }
}

impl Watch {
    /// Tells whether a save has cut it short.
    fn round(&mut self, context: &Context, project: &Project, program: &Program) -> Exit<bool> {
        let solvers = program.solvers(project)?;
        let date = program::chosen(context, &solvers, self.selection)?[0].date();
        let of_day = program::chosen(context, &solvers, Selection::of(date, None))?;
        for step in steps(project, &of_day, self.selection.part, self.timeout) {
            announce(&step);
            let which = Selection::of(date, step.part);
            let mut running = program.start(project, which, &step.flags(), false)?;
            while !running.has_ended() {
                if self.saves.comes_within(POLL) {
                    drop(running);
                    terminal::note("stopped the run that was still going");
                    return Ok(true);
                }
            }
        }
        Ok(false)
    }
}

fn announce(Step { date, part, inputs, timeout, .. }: &Step) {
    let part = part.map(|part| format!(" part {part}")).unwrap_or_default();
    let limit = timeout.map(|limit| format!(", for at most {limit:?} a part")).unwrap_or_default();
    terminal::note(format_args!("running {date}{part} on {}{limit}", inputs.join(", ")));
}

//! `aoc watch`.

use std::time::Duration;

use super::program as project;
use super::today::or_today;
use crate::commands::context::{Context, Exit, Failure};
use crate::commands::flags;
use crate::commands::which::Selection;
use crate::files::Project;
use crate::output::terminal;
use crate::project::program::{Profile, Program, guard};
use crate::watch::{Saves, Step, steps};

/// On each save: rebuild, then run a day's examples and its input
///
/// A part runs on the examples that it declares. Until the day declares any, DD-example.txt is tried for a second.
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
    /// One round with this program's solvers, as the `aoc watch` of release 1.0.0 asks of a project.
    #[arg(long, hide = true)]
    round: bool,
}

struct Watch {
    selection: Selection,
    timeout: Option<Duration>,
    saves: Saves,
}

pub(super) fn run(context: &Context, args: &Args) -> Exit {
    let (selection, day) =
        or_today(Selection::read(&args.numbers)?, false, "watch [YEAR] DAY [PART]")?;
    let mut watch = Watch { selection, timeout: args.timeout, saves: Saves::new() };
    if args.round {
        return watch.round(&context.project, &Program::own()?).map(drop);
    }
    context.require_project()?;
    // A program that was started with `cargo run --release` has its dependencies built for that profile.
    let is_release = context.has_source
        && std::env::current_exe()
            .is_ok_and(|program| program.with_file_name("").ends_with("release"));
    let profile = if is_release { Profile::Release } else { Profile::Dev };

    terminal::note("watching for saves; Ctrl-C ends it");
    let (Project { root, inputs, .. }, mut may_be_running) = (&context.project, cfg!(windows));
    loop {
        // Read afresh, as aoc.toml may have been saved.
        let project = Project::open(root.clone(), Some(inputs.clone()), &[]);
        watch.saves.follow(project.as_ref().unwrap_or(&context.project), day);
        terminal::progress("building");
        let built = project::build(root, profile, Some(day));
        terminal::clear_progress();
        if watch.saves.has_come() {
            continue;
        }
        let was_cut_short = built.and_then(|program| {
            if std::mem::take(&mut may_be_running) {
                program.free_its_file()?;
            }
            watch.round(&project?, &program)
        });
        match &was_cut_short {
            Ok(_) => {}
            Err(Failure::Reported) => terminal::note("the build failed; waiting for the next save"),
            Err(Failure::Error(error) | Failure::Usage(error)) => terminal::error(error),
        }
        if !matches!(was_cut_short, Ok(true)) {
            watch.saves.wait();
        }
        terminal::result("")?;
    }
}

impl Watch {
    /// Tells whether a save has cut it short.
    fn round(&mut self, project: &Project, program: &Program) -> Exit<bool> {
        let (which, part) = (self.selection.numbers(), self.selection.part);
        for step in steps(project, program, &which, part, self.timeout)? {
            announce(&step);
            let flags = step.flags();
            let flags = Vec::from_iter(flags.iter().map(String::as_str));
            let mut running = program.start(project, &step.which(), &flags)?;
            while !running.has_ended() {
                if self.saves.comes_within(guard::POLL) {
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

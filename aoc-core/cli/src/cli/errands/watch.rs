//! `aoc watch`.

use std::path::{Path, PathBuf};
use std::process::{Child, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use notify::{Event, EventKind, RecursiveMode, Watcher};

use super::cargo;
use super::which::OneDay;
use crate::cli::context::{Context, Exit, Failure};
use crate::cli::{report, terminal, unlisted};
use crate::files::{Project, cannot};
use crate::plan::Day;
use crate::runner::Runner;
use crate::{Error, Result};

/// An editor's save is several events.
const SETTLING: Duration = Duration::from_millis(20);

/// On each save: rebuild, then run a day's examples and its input
///
/// A save stops a run that is still going. Ctrl-C ends the watch.
#[derive(clap::Args)]
#[command(override_usage = "aoc watch [OPTIONS] [YEAR] DAY")]
pub(crate) struct Args {
    #[command(flatten)]
    day: OneDay,
    /// What the fresh build does after each save. It ends when its standard input closes.
    #[arg(long, hide = true)]
    round: bool,
}

pub(super) fn run(context: &Context, args: &Args) -> Exit {
    let selection = args.day.selection()?;
    if args.round {
        unlisted::warn(context);
        return round(context, &Day::group(&selection.parts(context.registry, None)?)[0]);
    }
    context.require_project()?;
    let project = &context.project;
    // A program that was started with `cargo run --release` has its dependencies built for that profile.
    let is_release = context.has_source
        && std::env::current_exe()
            .is_ok_and(|program| program.with_file_name("").ends_with("release"));

    let mut saves = Saves::new()?;
    terminal::note("watching for saves; Ctrl-C ends it");
    loop {
        saves.follow(project)?;
        terminal::progress("building");
        let built = cargo::build(&project.root, is_release);
        terminal::clear_progress();
        if saves.has_come() {
            continue;
        }
        let running = match built {
            Ok(mut program) => {
                program
                    .args(["watch", "--round"])
                    .args(args.day.numbers.iter().map(u32::to_string));
                let started =
                    program.arg("--inputs").arg(&project.inputs).stdin(Stdio::piped()).spawn();
                Some(started.map_err(Error::from)?)
            }
            Err(Failure::Reported) => {
                terminal::note("the build failed; waiting for the next save");
                None
            }
            Err(failure) => return Err(failure),
        };
        saves.wait()?;
        running.into_iter().for_each(stop);
        terminal::result("")?;
    }
}

fn stop(mut round: Child) {
    if matches!(round.try_wait(), Ok(None)) {
        _ = round.kill();
        _ = round.wait();
        terminal::note("stopped the run that was still going");
    }
}

fn round(context: &Context, day: &Day) -> Exit {
    // However the watch ends, its end of the pipe closes, and no brute force is left running.
    std::thread::spawn(|| {
        _ = std::io::copy(&mut std::io::stdin(), &mut std::io::sink());
        std::process::exit(1);
    });
    let planner = context.planner();
    let mut jobs = planner.examples_declared_or_not(day, None);
    jobs.retain(|job| {
        job.input.text.is_ok() || job.cases.iter().any(|case| case.expected.is_some())
    });
    jobs.push(planner.preferred(day)?);
    report::run_and_print(&mut Runner::new(None), &jobs, false)
}

/// Changes to a project's code, inputs and settings.
struct Saves {
    watcher: notify::RecommendedWatcher,
    changes: Receiver<()>,
    followed: Vec<PathBuf>,
}

impl Saves {
    fn new() -> Result<Self> {
        let (sender, changes) = mpsc::channel();
        let watcher = notify::recommended_watcher(move |event: notify::Result<Event>| {
            if event.is_ok_and(|event| is_save(&event)) {
                _ = sender.send(());
            }
        });
        let watcher = watcher.map_err(|error| format!("cannot watch for saves: {error}"))?;
        Ok(Self { watcher, changes, followed: Vec::new() })
    }

    /// Takes in the folders that have appeared since the last call. Not all of the project: `target` is vast.
    fn follow(&mut self, project: &Project) -> Result<()> {
        self.followed.retain(|folder| folder.is_dir());
        let deep = [project.root.join("src"), project.inputs.clone(), project.data()];
        let deep = deep.map(|folder| (folder, RecursiveMode::Recursive));
        for (folder, mode) in
            deep.into_iter().chain([(project.root.clone(), RecursiveMode::NonRecursive)])
        {
            if folder.is_dir() && !self.followed.contains(&folder) {
                self.watcher
                    .watch(&folder, mode)
                    .map_err(|error| cannot("watch", &folder, error))?;
                self.followed.push(folder);
            }
        }
        Ok(())
    }

    fn has_come(&self) -> bool {
        self.changes.try_iter().count() > 0
    }

    fn wait(&self) -> Result<()> {
        self.changes.recv().map_err(Error::new)?;
        while self.changes.recv_timeout(SETTLING).is_ok() {}
        Ok(())
    }
}

/// Not a read, an editor's own file, or anything that the build writes.
fn is_save(event: &Event) -> bool {
    let matters = |path: &Path| {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        let is_new_folder = event.kind.is_create() && path.is_dir() && !name.starts_with("target");
        let is_ours = [".rs", ".txt", ".toml"].iter().any(|end| name.ends_with(end));
        !name.starts_with('.') && (is_ours || is_new_folder)
    };
    !matches!(event.kind, EventKind::Access(_)) && event.paths.iter().any(|path| matters(path))
}

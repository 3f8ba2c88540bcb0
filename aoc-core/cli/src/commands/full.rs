//! The commands that only the installed `aoc` has, and how it serves a project. `lean.rs` stands in for this file in a
//! project's own program.

use std::ffi::OsString;

use super::context::{Context, Exit, Failure};
use super::{
    Command, diagnose, download, flags, hand_over, init, inspect, leaderboard, login, new, read,
    record, show_to_file, submit, watch,
};
use crate::project::installed;
use crate::project::program::{Profile, one_day};
use crate::selection::Selection;

#[derive(clap::Subcommand)]
pub(super) enum Installed {
    Diagnose(diagnose::Args),
    Init(init::Args),
    New(new::Args),
    Login(login::Args),
    Download(download::Args),
    Read(read::Args),
    Watch(watch::Args),
    Submit(submit::Args),
    Record(record::Args),
    Leaderboard(leaderboard::Args),
}

/// Does `command` if it is not one for this program's own solvers, and else gives `None`.
pub(super) fn serve(context: &Context, command: &Command) -> Option<Exit> {
    installed::sign();
    let adopted =
        || if context.is_visiting() { hand_over::adopt_settings(context) } else { Ok(()) };
    match command {
        Command::Installed(command) => Some(adopted().and_then(|()| run(context, command))),
        Command::Show(args) if args.saves_a_file() => {
            Some(show_to_file::run(context, args, args.out.as_ref()?))
        }
        // A suggestion comes from the text alone, so the project need not compile.
        Command::Inspect(args) if args.needs_no_solver(context) => {
            Some(adopted().and_then(|()| inspect::run(context, args)))
        }
        _ if context.is_visiting() => Some(leave_to_the_project(context, command)),
        _ => None,
    }
}

fn run(context: &Context, command: &Installed) -> Exit {
    match command {
        Installed::Diagnose(args) => diagnose::run(context, args),
        Installed::Init(args) => init::run(context.package, args),
        Installed::New(args) => new::run(context, args),
        Installed::Login(args) => login::run(args),
        Installed::Download(args) => download::run(context, args),
        Installed::Read(args) => read::run(context, args),
        Installed::Watch(args) => watch::run(context, args),
        Installed::Submit(args) => submit::run(context, args),
        Installed::Record(args) => record::run(context, args),
        Installed::Leaderboard(args) => leaderboard::run(context, args),
    }
}

fn leave_to_the_project(context: &Context, command: &Command) -> Exit {
    let profile = match command {
        Command::Run(run) if run.debug => Profile::Debug,
        Command::Bench(_) if context.project.settings.benches_in_dev => {
            Profile::DevWithoutAssertions
        }
        Command::Bench(_) => Profile::Release,
        _ => Profile::Dev,
    };
    let which = match command {
        Command::Run(args) => args.which.selection()?,
        Command::Bench(args) => args.which.selection()?,
        Command::Stress(args) => args.which.selection()?,
        Command::Inspect(args) => flags::selection(&args.which)?,
        Command::Generate(args) => flags::selection(&args.which)?,
        Command::Show(args) => args.selection()?,
        _ => Selection::default(),
    };
    hand_over::run(context, profile, which)
}

/// Does the compiler's work if cargo has started this program for that, and else gives `None`.
pub(super) fn serve_cargo(arguments: &[OsString]) -> Option<Exit> {
    let [_, rustc, arguments @ ..] = arguments else { return None };
    one_day::is_compiler(rustc).then(|| Failure::unless(one_day::compile(rustc, arguments)?))
}

impl Installed {
    pub fn needs_no_project(&self) -> bool {
        matches!(self, Self::Init(_) | Self::Login(_))
    }
}

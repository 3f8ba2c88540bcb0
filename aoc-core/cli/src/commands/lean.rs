//! Stands in for `full.rs` in a project's own program, which leaves those commands to the installed `aoc`.

use std::ffi::OsString;

use super::Command;
use super::context::{Context, Exit};
use crate::Error;
use crate::process::replace_with;
use crate::project::installed;

/// The installed `aoc` reads these itself.
#[derive(clap::Args)]
#[command(disable_help_flag = true)]
pub(super) struct Unread {
    #[arg(trailing_var_arg = true, allow_hyphen_values = true)]
    _words: Vec<OsString>,
}

#[derive(clap::Subcommand)]
pub(super) enum Installed {
    /// Find a small input on which your solver is wrong
    Diagnose(Unread),
    /// Make a project of your own
    Init(Unread),
    /// Start a day: its file and its input
    New(Unread),
    /// Store your session token
    Login(Unread),
    /// Download your inputs
    Download(Unread),
    /// Show a puzzle
    Read(Unread),
    /// On each save, run a day's examples and its input
    Watch(Unread),
    /// Send an answer to the site
    Submit(Unread),
    /// Write answers down, so that they are tested
    Record(Unread),
    /// Show a private leaderboard
    Leaderboard(Unread),
}

/// Passes `command` on if it is one that this program lacks, and else gives `None`.
pub(super) fn serve(context: &Context, command: &Command) -> Option<Exit> {
    match command {
        Command::Installed(_) => {}
        Command::Show(args) if args.saves_a_file() => {}
        _ => return None,
    }
    let cause = match installed::same_command(&context.project.root) {
        Some(mut aoc) => format!("cannot be started: {}", replace_with(&mut aoc)),
        None => "is not on PATH (other tools have a program of that name too)".to_owned(),
    };
    Some(Err(Error::new(format_args!(
        "this is done by this toolkit's `aoc`, which {cause}. \
         Install it, name its file in AOC_INSTALLED, or give aoc-core the feature `cli` in Cargo.toml"
    ))
    .into()))
}

impl Installed {
    /// The project is found all the same, to be named to the installed `aoc`.
    pub fn needs_no_project(&self) -> bool {
        false
    }
}

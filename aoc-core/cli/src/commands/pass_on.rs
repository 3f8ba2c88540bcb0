//! Stands in for `errands` in a lean program: the installed `aoc` does the work.
//!
//! A project stays on its release while the installed `aoc` moves on, so these calls never change.

use std::ffi::OsString;
use std::fs::File;
use std::io::{self, ErrorKind, Write};
use std::process::{ChildStdin, Command, Stdio};
use std::time::Duration;

use super::context::{Context, Exit};
use super::show::Format;
use crate::drawing::canvas::Canvas;
use crate::home::{HANDED_OVER, INSTALLED, PASSED_ON};
use crate::runner::process::give_way;
use crate::{Error, Result, ensure};

/// The installed `aoc` reads these itself.
#[derive(clap::Args)]
#[command(disable_help_flag = true)]
pub(super) struct Unread {
    #[arg(trailing_var_arg = true, allow_hyphen_values = true)]
    _words: Vec<OsString>,
}

#[derive(clap::Subcommand)]
pub(super) enum Errand {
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

impl Errand {
    /// Returns only if the installed `aoc` does not start.
    pub fn run(self, context: &Context, _package: &str) -> Exit {
        let mut aoc = installed()?;
        aoc.args(std::env::args_os().skip(1)).env(PASSED_ON, &context.project.root);
        Err(not_started(&give_way(&mut aoc)).into())
    }
}

pub(super) fn print_suggestion(text: &str, bare: bool) -> Result<()> {
    let mut aoc = installed()?;
    aoc.arg("__suggest").args(bare.then_some("--bare"));
    feed(&mut aoc, |pipe| Ok(pipe.write_all(text.as_bytes())?))
}

pub(super) fn encode(
    format: Format,
    first: Canvas,
    rest: impl Iterator<Item = Result<Canvas>>,
    each_frame: Duration,
    out: &File,
) -> Result<()> {
    let format = if format == Format::Png { "png" } else { "gif" };
    let mut aoc = installed()?;
    aoc.args(["__encode", format, &each_frame.as_millis().to_string()]).stdout(out.try_clone()?);
    feed(&mut aoc, |pipe| {
        std::iter::once(Ok(first)).chain(rest).try_for_each(|canvas| {
            let Canvas { width, height, pixels } = canvas?;
            writeln!(pipe, "{width} {height}")?;
            Ok(pipe.write_all(pixels.as_flattened())?)
        })
    })
}

fn installed() -> Result<Command> {
    // Or else the `aoc` that was found is a lean program too, and would pass the errand on for ever.
    ensure!(std::env::var_os(PASSED_ON).is_none(), "{}", not_started(&ErrorKind::NotFound.into()));
    let mut aoc = Command::new(std::env::var_os(INSTALLED).unwrap_or_else(|| "aoc".into()));
    aoc.env_remove(HANDED_OVER).env(PASSED_ON, ".");
    Ok(aoc)
}

fn feed(aoc: &mut Command, write: impl FnOnce(&mut ChildStdin) -> Result<()>) -> Result<()> {
    let mut child = aoc.stdin(Stdio::piped()).spawn().map_err(|error| not_started(&error))?;
    let written = child.stdin.take().map_or(Ok(()), |mut pipe| write(&mut pipe));
    let status = child.wait()?;
    written?;
    ensure!(status.success(), "the installed aoc failed ({status})");
    Ok(())
}

fn not_started(cause: &io::Error) -> Error {
    Error::new(format_args!(
        "this is done by the installed `aoc`, which cannot be started: {cause}. \
         Install it, or give aoc-core the feature `cli` in Cargo.toml"
    ))
}

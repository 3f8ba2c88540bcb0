//! Inside a user's project, `aoc` gives way to that project's own program, which has the user's solvers.

use std::ffi::OsString;
use std::process::Command;

use super::context::{Context, Exit};
use super::program;
use crate::Error;
use crate::output::terminal;
use crate::process::{replace_with, this_program};
use crate::project::program::{Profile, config};
use crate::selection::Selection;

/// Returns only if the project does not build or start. If `which` has a day, the build need run no other.
pub(super) fn run(context: &Context, profile: Profile, which: Selection) -> Exit {
    let program = program::build(context, &context.project, profile, which)?;
    let arguments: Vec<OsString> = std::env::args_os().skip(1).collect();
    if profile == Profile::Debug {
        let path = program.command().get_program().to_owned();
        let call = std::iter::once(&path).chain(&arguments);
        let call = Vec::from_iter(call.map(|word| terminal::shell_word(&word.to_string_lossy())));
        terminal::note(format_args!("for a debugger: rust-gdb --args {}", call.join(" ")));
    }
    Err(program.take_over(&arguments).into())
}

/// Starts this `aoc` afresh if the project's `[env]` sets one of its variables, such as `AOC_INPUTS`, so that it and
/// the project's program agree.
pub(super) fn adopt_settings(context: &Context) -> Exit {
    let mut settings = config::variables(&context.project.root)?;
    settings.retain(|(name, _)| {
        name.to_string_lossy().starts_with("AOC_") || name == "ADVENT_OF_CODE_SESSION"
    });
    if settings.is_empty() {
        return Ok(());
    }
    let mut aoc = Command::new(this_program().map_err(Error::from)?);
    Err(Error::from(replace_with(aoc.args(std::env::args_os().skip(1)).envs(settings))).into())
}
